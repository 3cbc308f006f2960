"""A table, as Markdown for a terminal or as HTML. A column of whole numbers gets its commas."""

import re
from collections.abc import Iterable, Sequence
from html import escape


class Table:
    def __init__(self, title: str, heads: str, rows: Iterable[Sequence[str | int]]) -> None:
        """The heads are parted by |, and one that ends in > stands to the right."""
        self.title = title
        self.is_right = [head.endswith(">") for head in heads.split("|")]
        self.heads = heads.replace(">", "").split("|")
        self.rows = [[it if isinstance(it, str) else f"{it:,}" for it in row] for row in rows]

    def markdown(self) -> str:
        rows = [[re.sub(r"[\x00-\x1f\x7f|]", "?", cell) for cell in row]
                for row in [self.heads, *self.rows]]
        columns = [(max(map(len, cells)), right) for cells, right in zip(zip(*rows), self.is_right)]
        lines = [[f" {cell.rjust(width) if right else cell.ljust(width)} "
                  for cell, (width, right) in zip(row, columns)] for row in rows]
        lines.insert(1, ["-" * (width + 1) + (":" if right else "-") for width, right in columns])
        return "".join(f"|{'|'.join(line)}|\n" for line in lines) + "\n" if self.rows else ""

    def html(self) -> str:
        def line(tag: str, row: list[str]) -> str:
            return "<tr>" + "".join(f'<{tag} class="{"r" if right else "l"}">{escape(cell)}</{tag}>'
                                    for cell, right in zip(row, self.is_right)) + "</tr>\n"

        body = "".join(line("td", row) for row in self.rows)
        return body and (f'<h2>{self.title}</h2><div class="scroll"><table><thead>\n'
                         f"{line('th', self.heads)}</thead><tbody>{body}</tbody></table></div>")
