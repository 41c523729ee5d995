"""Marks a list that takes its meaning from its lead-in, as in "It has reversed: gout; asthma"."""

from pipeline.detect.bounds import SENTENCE_ENDS
from pipeline.detect.chart import Chart

LISTING = "@listing"
_LONGEST_LIST = 80
_LONGEST_ITEM = 5  # After a full stop, anything longer is a new sentence.


def mark_lists(chart: Chart) -> None:
    """`@listing` runs from the colon to any later word of the list, so a pattern can reach each item."""
    lead_in_ends = {
        end
        for start in chart.starts.get("@lead_in", ())
        for end, terms, _ in chart.phrases[start]
        if "@lead_in" in terms
    }
    for colon in sorted(lead_in_ends):
        if colon < len(chart.words) and chart.original(colon, colon + 1).startswith(":"):
            chart.list_end[colon] = _list_end(chart, colon)
            for item in range(colon + 1, chart.list_end[colon]):
                chart.add(colon, item, frozenset((LISTING,)), ((colon + 1, item),))


def _list_end(chart: Chart, colon: int) -> int:
    limit = min(colon + _LONGEST_LIST, len(chart.words))
    for position in range(colon + 1, limit):
        sentence_follows = chart.sentence_end[position + 1] - position > _LONGEST_ITEM
        if chart.has(position, "@turn") or (chart.words[position] in SENTENCE_ENDS and sentence_follows):
            return position
    return limit
