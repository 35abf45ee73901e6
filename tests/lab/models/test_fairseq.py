"""Checkpoints both ways, and the pretraining engine, against real fairseq."""

import json
import os
import shutil
import signal
import subprocess
import time
from argparse import Namespace

import psutil
import pytest
import torch

from mtproof import InputError
from mtproof.corpus.segment import read_segments
from mtproof.lab.models.translator.config import ImportConfig, PretrainConfig
from mtproof.lab.models.translator.fairseq.architecture import fairseq_arguments, network_config
from mtproof.lab.models.translator.fairseq.checkpoints import export_model
from mtproof.lab.models.translator.fairseq.engine import preprocess
from mtproof.lab.models.translator.fairseq.importing import import_model
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.training import ParallelIds
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.networks.config import TransformerConfig
from mtproof.lab.networks.tensors import padded
from mtproof.lab.training.fairseq.installation import is_installed
from mtproof.lab.words.subwords import EOS, PAD, Subwords
from tests.commands import ENVIRONMENT, ROOT, dvc, edit_params, metrics, mtproof, run
from tests.pipeline import repro, run_stage, stale

needs_fairseq = pytest.mark.skipif(not is_installed(), reason="run `mtproof fairseq install`")
SIZES = {"encoder_layers": 2, "decoder_layers": 1, "width": 16, "feed_forward": 24, "heads": 2}
VARIANTS = {
    "post-norm, untied": {"tie_output": False},
    "pre-norm, tied": {"pre_norm": True},
    "learned positions": {"learned_positions": True, "max_pieces": 40},
}
STAGE = ["python", "-m", "stages.pretrain", "transformer"]


def ours(network, pairs):
    sources = padded([[*source, EOS] for source, _ in pairs], PAD, torch.device("cpu"))
    previous = padded([[EOS, *target] for _, target in pairs], PAD, torch.device("cpu"))
    with torch.no_grad():
        return network.decoder.logits(network.eval()(sources, previous))[previous != PAD]


def import_from(folder, name="checkpoint.pt", pair=None):
    codes = {"codes": "bpe.en.codes", "target_codes": "bpe.zh.codes"}
    return import_model(ImportConfig(checkpoint=name, **codes), pair, folder)[0]


@pytest.fixture(scope="module")
def ids(project):
    return project / "work/bpe/transformer"


@pytest.fixture(scope="module")
def exchanged(ids, tmp_path_factory):
    """Each variant exported, and rebuilt and saved by fairseq, with its logits from both."""
    folder, pairs = tmp_path_factory.mktemp("exchange"), ParallelIds(ids, "dev").pairs(range(8))
    models = {}
    for name, variant in VARIANTS.items():
        torch.manual_seed(0)
        config = PretrainConfig(network=TransformerConfig(**SIZES | variant))
        models[name] = Translator(config, Vocabulary.load(ids))
        for weight in models[name].network.parameters():
            weight.data += 0.2 * torch.randn_like(weight)
        export_model(models[name], folder / name)
    (folder / "pairs.json").write_text(json.dumps(pairs))
    run("python", "-m", "tests.fairseq_side", folder, cwd=ROOT)
    return folder, pairs, models


@needs_fairseq
@pytest.mark.parametrize("name", VARIANTS)
def test_fairseq_gives_our_logits_from_an_export(exchanged, name):
    folder, pairs, models = exchanged
    theirs = torch.load(folder / name / "exported.logits")
    torch.testing.assert_close(ours(models[name].network, pairs), theirs, atol=1e-4, rtol=0)


@needs_fairseq
@pytest.mark.parametrize("name", VARIANTS)
def test_an_import_gives_fairseqs_logits(exchanged, name):
    folder, pairs, _ = exchanged
    model, theirs = import_from(folder / name, "own.pt"), torch.load(folder / name / "own.logits")
    torch.testing.assert_close(ours(model.network, pairs), theirs, atol=1e-4, rtol=0)


@needs_fairseq
def test_a_model_that_fairseq_trained_with_shared_embeddings_is_imported(ids, tmp_path):
    joined = tmp_path / "joined"
    vocabulary = Vocabulary.load(ids)
    codes = vocabulary.source.codes + vocabulary.target.codes[1:]
    both = Subwords(codes, vocabulary.source.counts | vocabulary.target.counts)
    Vocabulary(vocabulary.pair, vocabulary.text, both, both).save(joined)
    dev = ParallelIds(ids, "dev")
    preprocess(joined, {"train": dev, "valid": dev}, tmp_path / "data")
    options = (
        "--arch transformer_tiny --share-all-embeddings --optimizer adam --lr 0.01 --cpu "
        "--max-tokens 500 --max-update 2 --eval-bleu --no-epoch-checkpoints --num-workers 0"
    )
    options = [*options.split(), "--eval-bleu-args", '{"beam": 1, "max_len_b": 3}']
    run("mtproof", "fairseq", "run", "train", tmp_path / "data", "--save-dir", joined, *options)
    pairs = dev.pairs(range(8))
    (tmp_path / "pairs.json").write_text(json.dumps(pairs))
    (joined / "checkpoint_best.pt").rename(joined / "checkpoint.pt")
    run("python", "-m", "tests.fairseq_side", tmp_path, cwd=ROOT)
    with pytest.raises(InputError, match="does not name its languages"):
        import_from(joined)
    logits = ours(import_from(joined, pair=vocabulary.pair).network, pairs)
    torch.testing.assert_close(logits, torch.load(joined / "exported.logits"), atol=1e-4, rtol=0)


def greedy_by_fairseq(ids, checkpoint, tmp_path):
    preprocess(ids, {"test": ParallelIds(ids, "dev")}, tmp_path / "data")
    options = "--beam", "1", "--post-process", "--cpu", "--num-workers", "0", "--path", checkpoint
    said = run("mtproof", "fairseq", "run", "generate", tmp_path / "data", *options).stdout
    rows = [line.split("\t") for line in said.splitlines() if line.startswith("H-")]
    return [text.split() for _, _, text in sorted(rows, key=lambda row: int(row[0][2:]))]


def greedy(project, model):
    sources = [x.source.split() for x in read_segments(project / "work/parallel/dev.jsonl")]
    return Translator.load(model).translate(sources, beam=1)


@needs_fairseq
def test_fairseq_generates_our_greedy_translations(project, ids, tmp_path):
    mtproof("fairseq", "export", "-m", project / "models/transformer", "-o", tmp_path / "out")
    theirs = greedy_by_fairseq(ids, tmp_path / "out/checkpoint.pt", tmp_path)
    assert theirs == greedy(project, project / "models/transformer")
    assert len(set(map(tuple, theirs))) > 20


@needs_fairseq
def test_the_fairseq_engine_resumes_after_a_kill_and_later_stages_take_its_model(
    project, tmp_path, capfd
):
    folder = shutil.copytree(project, tmp_path / "copy")
    changes = {"engine": "fairseq", "training.max_epochs": 4}
    edit_params(folder, {f"pretrain.transformer.{key}": x for key, x in changes.items()})
    with subprocess.Popen(STAGE, cwd=folder, env=ENVIRONMENT) as stage:
        while stage.poll() is None and not list(folder.glob(".resume/*/*/checkpoint_last.pt")):
            time.sleep(0.05)
        (fairseq,) = psutil.Process(stage.pid).children()
        os.kill(stage.pid, signal.SIGKILL)
    deadline = time.monotonic() + 30
    while fairseq.is_running() and fairseq.status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline, "fairseq outlived its stage"
        time.sleep(0.05)

    for script in ("pretrain", "translate"):
        run_stage(folder, script, "transformer")
    assert "Resuming after update" in capfd.readouterr().err
    assert not list(folder.glob(".resume/*"))
    theirs, own = metrics(folder, "transformer"), metrics(project, "transformer")
    assert theirs["engine"] == "fairseq"
    assert theirs["dev_bleu"] > 0.8 * own["dev_bleu"] > 40
    record = json.loads((folder / "models/transformer/training.json").read_bytes())
    assert len(record["curve"]) == 4


@pytest.fixture
def exported(project, tmp_path):
    export_model(Translator.load(project / "models/transformer"), tmp_path / "exported")
    return tmp_path / "exported"


def rewrite(folder, change):
    with torch.serialization.safe_globals([Namespace]):
        state = torch.load(folder / "checkpoint.pt")
    change(state)
    torch.save(state, folder / "checkpoint.pt")


def test_the_command_imports_what_it_exported(project, exported, tmp_path):
    codes = "--codes", exported / "bpe.en.codes", "--target-codes", exported / "bpe.zh.codes"
    arguments = "fairseq", "import", exported / "checkpoint.pt", *codes, "-o", tmp_path / "model"
    mtproof(*arguments)
    assert greedy(project, tmp_path / "model") == greedy(project, project / "models/transformer")
    with pytest.raises(InputError, match="already exists"):
        mtproof(*arguments)
    with pytest.raises(InputError, match="translates en-zh, not zh-en"):
        mtproof(*arguments[:-1], tmp_path / "other", "-l", "zh-en")


def test_an_imported_model_replaces_pretraining_without_parallel_text(project, exported, tmp_path):
    folder = shutil.copytree(project, tmp_path / "copy")
    shutil.copytree(exported, folder / "data/mine")
    files = {"checkpoint": "checkpoint.pt", "codes": "bpe.en.codes", "target_codes": "bpe.zh.codes"}
    changes = {
        "pretrain": {},
        "imported": {"transformer": {key: f"mine/{name}" for key, name in files.items()}},
        "parallel.train": [],
        "redecoder": {},
        "guard": {},
    }
    edit_params(folder, changes)
    assert "import_fairseq@transformer" in repro(folder, "translate_imported")
    assert metrics(folder, "transformer")["dev_bleu"] == metrics(project, "transformer")["dev_bleu"]
    dag = dvc(folder, "dag", "--dot").stdout
    assert '"import_fairseq@transformer" -> "train_tunqe@tunqe"' in dag
    assert "import_fairseq@transformer" not in stale(folder)
    rewrite(
        folder / "data/mine", lambda state: state["model"]["encoder.embed_tokens.weight"].neg_()
    )
    assert "import_fairseq@transformer" in stale(folder)


def test_a_checkpoint_of_an_old_fairseq_is_imported(project, exported):
    def age(state):
        config, weights = state.pop("cfg"), state["model"]
        state["args"] = Namespace(**vars(config["model"]) | config["task"])
        for name in [name for name in weights if "q_proj" in name]:
            parts = [weights.pop(name.replace("q_proj", f"{role}_proj")) for role in "qkv"]
            weights[name.replace("q_proj.", "in_proj_")] = torch.cat(parts)

    rewrite(exported, age)
    before = Translator.load(project / "models/transformer").network.state_dict()
    torch.testing.assert_close(import_from(exported).network.state_dict(), before)


def test_fastbpe_codes_windows_files_and_moses_escapes_are_understood(exported):
    clean = import_from(exported).vocabulary.source
    merges = (exported / "bpe.en.codes").read_text("utf-8").splitlines()[1:]
    (exported / "bpe.en.codes").write_text(
        "".join(f"{merge} 7\n" for merge in [*merges, "\xa0 :"]), "utf-8"
    )
    dictionary = (exported / "dict.en.txt").read_text("utf-8")
    (exported / "dict.en.txt").write_text(f"{dictionary}\n", "utf-8-sig", newline="\r\n")
    source = import_from(exported).vocabulary.source
    assert (source.codes, source.pieces, source.escaped) == (clean.codes, clean.pieces, False)

    merges = ["& q", "&q u", "&qu o", "&quo t", "&quot ;</w>"]
    (exported / "bpe.en.codes").write_text("\n".join(clean.codes[:1] + merges + clean.codes[1:]))
    (exported / "dict.en.txt").write_text("&quot; 1\n" + dictionary.partition("\n")[2], "utf-8")
    import_from(exported).save(exported / "model", {})
    source = Translator.load(exported / "model").vocabulary.source
    assert source.encode_words(['"']) == [[4]]
    assert source.decode([4]) == ['"']


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"arch": "lstm"}, "the architecture lstm"),
        ({"arch": "transformer_lm"}, "the architecture transformer_lm"),
        ({"activation_fn": "gelu"}, "--activation-fn gelu"),
        ({"layernorm_embedding": True}, "--layernorm-embedding"),
        ({"decoder_attention_heads": 4}, "heads 8 but --decoder-attention-heads 4"),
        ({"decoder": {"learned_pos": True}}, "--decoder-learned-pos True"),
    ],
)
def test_an_unsupported_architecture_is_refused_by_name(changes, named):
    with pytest.raises(InputError, match=named):
        network_config(fairseq_arguments(TransformerConfig()) | changes, "model.pt")


class Trap:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_no_pickle_runs_code(exported, tmp_path):
    rewrite(exported, lambda state: state.update(extra_state=Trap(tmp_path / "ran")))
    with pytest.raises(InputError, match=r"pickled \w+\.mkdir"):
        import_from(exported)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("checkpoint.pt", lambda data: data[:5000], "not a whole checkpoint"),
        ("dict.zh.txt", lambda data: data + b"extra 1\n", r"zh symbols, but dict.zh.txt makes"),
        ("dict.zh.txt", lambda data: data + b"<unk> 1 #fairseq:overwrite\n", "repeats"),
        ("dict.en.txt", lambda data: data.replace(b"\n", "\n▁".encode())[:-3], "SentencePiece"),
        ("bpe.en.codes", lambda _: b"#version: 0.2\nq z\n", "codes that the model was trained"),
    ],
)
def test_files_that_do_not_belong_together_are_refused(exported, file, change, message):
    (exported / file).write_bytes(change((exported / file).read_bytes()))
    with pytest.raises(InputError, match=message):
        import_from(exported)


def test_without_a_compiler_the_message_says_so(tmp_path):
    bare = {"MTPROOF_FAIRSEQ": str(tmp_path / "fairseq"), "CXX": "no-such-compiler"}
    result = run("mtproof", "fairseq", "install", check=False, env=bare)
    assert result.returncode == 1
    assert "needs a C++ compiler" in result.stderr
    assert (
        "mtproof fairseq install"
        in run("mtproof", "fairseq", "run", "train", check=False, env=bare).stderr
    )
