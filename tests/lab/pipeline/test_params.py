import pytest

from mtproof import InputError
from mtproof.lab.models.estimator import estimator_kinds
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.redecoder.config import RedecoderConfig
from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.pipeline.config import QeConfig, SystemsConfig
from mtproof.lab.pipeline.fingerprints import weight_sources
from mtproof.lab.pipeline.params import check_params
from mtproof.lab.project.creation import PRESETS, create_project, presets, replace_sections
from mtproof.support.settings import Settings, read_yaml
from tests.commands import ROOT, SAVED_MODELS, change

FILES = {"checkpoint": "checkpoint.pt", "codes": "codes"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"tunqe.tunqe.hiden": 8}, "tunqe.tunqe.hiden: no such setting"),
        ({"tunqe.tunqe.training.learning_rate": -1}, "tunqe.tunqe.training.learning_rate: .* -1"),
        ({"tunqe.tunqe.transformer": "big"}, "tunqe.tunqe.transformer: pretrain has no entry"),
        ({"pretrain.transformer.network.heads": 5}, r"network: heads \(5\) must divide width"),
        ({"pretrian": {}}, "pretrian: no such setting"),
        ({"pair": "english"}, "pair: 'english' is not a language pair"),
        ({"pair": "en-de"}, "parallel.train: The corpus sample-parallel is en-zh"),
        ({"qe.dev": ["sample-dve"]}, r"qe.dev: .* Did you mean sample-dev\?"),
        ({"qe.train": ["sample-parallel"]}, "qe.train: sample-parallel has no en-zh machine"),
        ({"parallel.train": ["sample-train"]}, "parallel.train: sample-train is in qe.train"),
        ({"parallel.dev": []}, "parallel: pretraining needs corpora"),
        ({"linear": {"tunqe": {}}}, "tunqe.tunqe: another model or output has this name"),
        ({"linear": {"my model": {}}}, "linear.my model: a model's name takes only"),
        (
            {key: {} for key in ("linear", "tunqe", "tagger", "pretrain", "redecoder", "guard")},
            "all are empty",
        ),
        ({"stack": {"a": {"members": ["linear", "a"]}}}, "a is neither a model trained here"),
        ({"stack": {"a": {"members": ["linear", "linear"]}}}, "two different models"),
        ({"qe.dev": []}, "qe: quality estimation needs corpora"),
        ({"qe.test": [], "evaluate.splits": ["test"]}, "qe.test is empty"),
        ({"pretrain.transformer.engine": "marian"}, "engine: .*'fairseq'"),
        ({"imported": {"transformer": FILES}}, "imported.transformer: another model"),
        ({"imported": {"mine": FILES | {"codes": "../codes"}}}, "mine.codes: .* is outside"),
        ({"guard.guarded.redecoder": "big"}, "guarded.redecoder: redecoder has no entry"),
        ({"redecoder.transredecoder.transformer": "big"}, "transformer: pretrain has no entry"),
        ({"systems.test.again": "sample-dev"}, "sample-dev is in two of train, dev and test"),
        ({"systems.dev": {}}, "systems: a guard needs corpora"),
        ({"systems.own.ours": "big"}, "systems.own.ours: pretrain has no unused entry big"),
        ({"systems.test.ours": "sample-test"}, "systems.test.ours: another"),
        ({"systems.test.other": "sample-parallel"}, "sample-parallel has no en-zh machine"),
        ({"tagger.rnn-baseline.bert": "mbert"}, "rnn-baseline.bert: bert_features has no entry"),
        ({"tagger.transformer-baseline.heads": 5}, r"heads \(5\) must divide width"),
        ({"bert_features": {"mbert": {"trained_layers": 1}}}, "mbert.trained_layers"),
    ],
)
def test_bad_params_are_refused_by_name(catalog, changes, message):
    with pytest.raises(InputError, match=message):
        check_params(change(read_yaml(ROOT / "params.yaml"), changes), catalog)


@pytest.mark.parametrize("preset", presets())
def test_each_preset_is_valid(catalog, tmp_path, preset):
    replace_sections(tmp_path, ["parts/common", preset])
    params, own = read_yaml(tmp_path / "params.yaml"), read_yaml(PRESETS / f"{preset}.yaml")
    models = check_params(params, catalog)
    assert ("linear" in models and len(models) >= 2) or params["redecoder"] or params["meaning"]
    assert params | own == params


def test_a_project_may_be_older_than_a_kind_of_model(catalog):
    params = read_yaml(ROOT / "params.yaml")
    older = {name: section for name, section in params.items() if name != "memory"}
    assert check_params(older, catalog) == check_params(params, catalog)
    assert list(weight_sources(older)) == list(weight_sources(params))


def test_a_multitask_model_starts_only_from_one_of_its_kind(catalog):
    def check(start):
        entry = {"multitask": {"own": {"start": start}}}
        return check_params(read_yaml(ROOT / "params.yaml") | entry, catalog)

    assert "own" in check("ready-hter")
    with pytest.raises(InputError, match=r"own\.start: .* is a linear model\. Write ready-hter"):
        check(str(SAVED_MODELS / "format-1/linear"))


def test_init_refuses_a_used_folder_and_an_unknown_preset(write, tmp_path):
    with pytest.raises(InputError, match="not an empty folder"):
        create_project(write("used/notes", "mine").parent)
    with pytest.raises(InputError, match=r"Choose from .*wmt20-en-zh"):
        create_project(tmp_path / "new", "wmt21")
    assert [path.name for path in tmp_path.rglob("*")] == ["used", "notes"]


def nested_sections():
    for kind in (
        *estimator_kinds().values(),
        GuardConfig,
        RedecoderConfig,
        PretrainConfig,
        QeConfig,
        SystemsConfig,
    ):
        for name, field in kind.model_fields.items():
            if isinstance(field.default, Settings):
                yield pytest.param(kind, name, id=f"{kind.__module__.split('.')[-2]}.{name}")


@pytest.mark.parametrize(("kind", "name"), list(nested_sections()))
def test_a_partial_section_keeps_the_models_own_defaults(kind, name):
    default = getattr(kind(), name)
    key, value = next(iter(default))
    assert getattr(kind(**{name: {}}), name) == default
    assert getattr(kind(**{name: {key: value}}), name) == default


def test_a_seed_leaves_tunqe_with_the_papers_optimiser():
    training = estimator_kinds()["tunqe"](training={"seed": 2}).training
    assert (training.seed, training.optimizer, training.learning_rate) == (2, "sgd", 0.05)
