"""Commands that refuse an option given twice, where the second would replace the first."""

from collections import Counter
from typing import Any

from typer.core import TyperCommand, TyperGroup, TyperOption


class StrictGroup(TyperGroup):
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
