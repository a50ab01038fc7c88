"""Backs away from zombies while its gun isn't ready, and goes home to refill when it is quiet."""

import json
import sys

TOO_CLOSE = 3
HORIZON = 9


def order_for(me, rules):
    if me["lead"] < TOO_CLOSE and me["readyIn"] > 0:
        away = max(me["moves"], key=me["moves"].get, default=None)
        if away is not None and me["moves"][away] > me["lead"]:
            return {"action": "move", "direction": away, "reason": "too close"}
    elif not me["targets"] and me["lead"] == HORIZON:
        is_low = not me["refilling"] and me["shots"] < rules["magazine"]
        return {"action": "goTo", "cell": rules["post"], "refill": is_low, "reason": "all quiet"}
    return {"action": "stand", "reason": "holding"}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        defenders = message["defenders"]
    elif message["type"] == "tick":
        orders = [{"defender": me["id"], **order_for(me, defenders[me["id"]])} for me in message["team"] if me["mine"]]
        print(json.dumps({"tick": message["tick"], "orders": orders}), flush=True)
