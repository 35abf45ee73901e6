"""The only part of the lab that the rest of mtproof imports. Each name loads on its first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mtproof.lab.experiments.showing import show_experiments as show_experiments
    from mtproof.lab.models.mender import Mender as Mender
    from mtproof.lab.models.translator.fairseq.checkpoints import export_folder as export_folder
    from mtproof.lab.models.translator.fairseq.importing import import_files as import_files
    from mtproof.lab.models.translator.translating import translate_file as translate_file
    from mtproof.lab.models.word_model import load_word_model as load_word_model
    from mtproof.lab.project.creation import create_project as create_project
    from mtproof.lab.project.own_data import create_own_project as create_own_project
    from mtproof.lab.project.upgrade import upgrade_project as upgrade_project
    from mtproof.lab.training.fairseq.command import command_line as command_line
    from mtproof.lab.training.fairseq.installation import install_fairseq as install_fairseq
else:
    _MODULES = {
        "show_experiments": "experiments.showing",
        "Mender": "models.mender",
        "export_folder": "models.translator.fairseq.checkpoints",
        "import_files": "models.translator.fairseq.importing",
        "translate_file": "models.translator.translating",
        "load_word_model": "models.word_model",
        "create_own_project": "project.own_data",
        "create_project": "project.creation",
        "upgrade_project": "project.upgrade",
        "command_line": "training.fairseq.command",
        "install_fairseq": "training.fairseq.installation",
    }

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"mtproof.lab.{_MODULES[name]}"), name)
