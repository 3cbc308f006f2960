"""relay.py GAME RULES [rigged]: puts `assay serve` on the web, and makes its draws."""

import json
import random
import subprocess
import sys
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import ThreadingMixIn
from threading import Lock

game, path, *rigged = sys.argv[1:]
rules = json.load(open(path))
modes = {mode["name"]: mode for mode in rules.get("modes", [])}
reference = subprocess.Popen(["assay", "serve", game, "--rules", path], text=True,
                             stdin=subprocess.PIPE, stdout=subprocess.PIPE)
chance = random.Random(7)
lock = Lock()
live = {}


def ask(op, **request):
    print(json.dumps({"op": op, **request}), file=reference.stdin, flush=True)
    return json.loads(reference.stdout.readline())


def unluckily(draw, key=None):
    return min(draw(), draw(), key=key) if rigged else draw()


def draw_layout(hazards):
    first = rules.get("first_label", 1)
    while True:
        layout = chance.sample(range(first, first + rules["cells"]), hazards)
        primes = {p for p in (2, 3, 5, 7, 11, 13) for cell in layout if cell % p == 0}
        if rules["support"]["kind"] == "uniform" or len(primes) == 2:
            return layout


def draw_fall(mode):
    if "path" in mode:
        return min(chance.sample(range(mode["path"]["cells"]), mode["path"]["hazards"])) + 1
    safe = 1 - mode["row"]["hazards"] / mode["row"]["cells"]
    return next(step for step in range(1, 999) if chance.random() >= safe)


def play(body):
    mode = modes[body["mode"]]
    draw, bet = mode["draw"], {}
    if draw["kind"] == "binomial":
        shown = drawn = unluckily(lambda: chance.getrandbits(draw["rows"]).bit_count(),
                                  key=lambda slot: abs(2 * slot - draw["rows"]))
    elif draw["kind"] == "hypergeometric":
        shown = chance.sample(range(1, draw["balls"] + 1), draw["drawn"])
        drawn = len(set(shown) & set(body["picks"]))
    elif draw["kind"] == "range":
        drawn = chance.randrange(draw["rolls"])
        shown, bet = drawn / 100, {"lower": 0, "upper": body["target"], "outside": False}
    else:
        shown, drawn, bet = None, chance.randrange(draw["rolls"]), {"target": body["target"]}
    return ask("play", mode=body["mode"], stake=body["stake"], draw=drawn, **bet) | {"shown": shown}


def start(body):
    if game == "ladder":
        mode = modes[body["mode"]]
        secret = {"fall": min(unluckily(lambda: draw_fall(mode)), mode["steps"] + 1)}
    else:
        offered = rules["hazards"]
        if isinstance(offered, list) and body["hazards"] not in offered:
            return {"ok": False}
        secret = {"layout": draw_layout(body["hazards"])}
    reply = ask("start", **body, **secret)
    if reply["ok"]:
        live.update(secret, steps=0)
    return reply


def move(op, body):
    reply = ask(op, **body)
    if reply["ok"] and op != "collect":
        live["steps"] += 1
        reply["lost"] = (body.get("cell") in live.get("layout", [])
                         or live["steps"] == live.get("fall"))
        reply["banked"] = reply["phase"] == "idle" and not reply["lost"]
    if reply["ok"] and reply["phase"] == "idle":
        reply["shown"] = live.get("layout")
    return reply


def route(op, body):
    if op == "wallet":
        return ask("reset", balance=-1) | {"ok": True}
    if op == "fund":
        return ask("reset", balance=str(Fraction(route("wallet", {})["balance"]) + body["amount"]))
    return play(body) if op == "play" else start(body) if op == "start" else move(op, body)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])) or "{}")
        with lock:
            try:
                reply = route(self.path[1:], body)
            except (KeyError, TypeError, ValueError):
                reply = {"ok": False}
        text = json.dumps(reply)
        self.wfile.write(f"HTTP/1.1 {200 if reply['ok'] else 400} .\r\n"
                         f"Content-Length: {len(text)}\r\n\r\n{text}".encode())


class Server(ThreadingMixIn, HTTPServer):
    daemon_threads = True


server = Server(("127.0.0.1", 0), Handler)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
