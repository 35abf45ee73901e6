"""Run in a process of its own: fairseq's logits for each checkpoint under a folder.

It also saves a model that fairseq itself built, with the same settings and other weights.
"""

import json
import sys
from pathlib import Path

import torch

from mtproof.lab.training.fairseq.launcher import import_fairseq


def logits(model, pairs):
    from fairseq.data.data_utils import collate_tokens

    sources = [torch.tensor([*source, 2]) for source, _ in pairs]
    previous = collate_tokens([torch.tensor([2, *target]) for _, target in pairs], 1)
    lengths = torch.tensor(list(map(len, sources)))
    with torch.no_grad():
        output = model.eval()(collate_tokens(sources, 1, left_pad=True), lengths, previous)
    return output[0][previous != 1]


def main(folder):
    from fairseq.checkpoint_utils import load_model_ensemble_and_task

    pairs = json.loads((folder / "pairs.json").read_bytes())
    for path in folder.glob("*/checkpoint.pt"):
        data = {"data": str(path.parent), "source_lang": "en", "target_lang": "zh"}
        (model,), config, task = load_model_ensemble_and_task([str(path)], data)
        torch.save(logits(model, pairs), path.with_name("exported.logits"))
        torch.manual_seed(1)
        own = task.build_model(config.model)
        for weight in own.parameters():
            weight.data += 0.2 * torch.randn_like(weight)
        torch.save(logits(own, pairs), path.with_name("own.logits"))
        state = torch.load(path) | {"model": own.state_dict()}
        state["cfg"]["model"] = config.model
        torch.save(state, path.with_name("own.pt"))


if __name__ == "__main__":
    import_fairseq()
    main(Path(sys.argv[1]))
