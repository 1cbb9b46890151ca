import json

from tests.support import EXAMPLES


def test_the_deadline_is_ruled_before_its_reasons_and_leaves_the_regulator_open(audit):
    record = {**EXAMPLES["audit"], "found": {"next_hand_begun": True}}
    _, output = audit({"a.json": json.dumps(record)})
    assert (
        "  It is too late to change the result at the table.\n"
        "  The next hand has begun, so the result stands.\n"
        "  This is the book's deadline at the table. It takes away no right to complain to a "
        "regulator.\n"
        "  Has the next hand begun? Yes."
    ) in output
    assert output.count("the result stands") == 1
