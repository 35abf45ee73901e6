"""Groups of commands that refuse a repeated option, and that load only the one in use."""

from collections import Counter
from importlib import import_module
from typing import Any

from typer import Typer
from typer.core import TyperCommand, TyperGroup, TyperOption
from typer.main import get_group


class StrictGroup(TyperGroup):
    """An option given twice is refused, where the second would replace the first."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        if isinstance(command, TyperCommand) and not ctx.resilient_parsing:
            own = command.make_context(name, [], ctx, resilient_parsing=True)
            _, _, given = command.make_parser(own).parse_args(list(rest))
            for option, times in Counter(given).items():
                single = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
                if single and times > 1:
                    advice = " To compare systems, use `mtproof compare`." * ("-t" in option.opts)
                    own.fail(
                        f"{' / '.join(option.opts)} is given {times} times. Give it once.{advice}"
                    )
        return name, command, rest


class LazyGroup(StrictGroup):
    """`check` runs at every commit, and must not wait for the other commands' libraries."""

    modules: tuple[str, ...] = ()
    """Of this package, each with an `app`. A command loads its namesake, or each in turn."""
    first: tuple[str, ...] = ()
    """The commands that the help lists first."""

    def list_commands(self, ctx: Any) -> list[str]:
        self._load(*self.modules)
        own = super().list_commands(ctx)
        return sorted(own, key=[*self.first, *own].index)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        for module in [cmd_name] if cmd_name in self.modules else self.modules:
            if cmd_name not in self.commands:
                self._load(module)
        return super().get_command(ctx, cmd_name)

    def _load(self, *modules: str) -> None:
        holder = Typer(add_completion=False)
        for module in modules:
            holder.add_typer(import_module(f"mtproof.cli.{module}").app)
        self.commands.update(get_group(holder).commands)
