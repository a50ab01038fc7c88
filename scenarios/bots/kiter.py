"""Backs away from zombies that come close, shoots the weakest, and goes home when it is quiet."""
import json
import sys

TOO_CLOSE = 2.5
HORIZON = 9


def order_for(me, post, health):
    weakest = min(me["targets"], key=health.get, default=None)
    if weakest is not None and me["readyIn"] == 0:
        return {"action": "shoot", "zombie": weakest, "reason": "the weakest in sight"}
    # A step costs no shot while the gun reloads.
    if me["lead"] < TOO_CLOSE:
        away = max(me["moves"], key=me["moves"].get, default=None)
        if away is not None and me["moves"][away] > me["lead"]:
            return {"action": "move", "direction": away, "reason": "too close"}
    elif weakest is None and me["lead"] == HORIZON:
        return {"action": "goTo", "cell": post, "reason": "all quiet"}
    return {"action": "stand", "reason": "waiting"}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        posts = [defender["post"] for defender in message["defenders"]]
    elif message["type"] == "tick":
        health = {zombie["id"]: zombie["health"] for zombie in message["zombies"]}
        orders = [
            {"defender": me["id"], **order_for(me, posts[me["id"]], health)} for me in message["team"] if me["mine"]
        ]
        print(json.dumps({"tick": message["tick"], "orders": orders}), flush=True)
