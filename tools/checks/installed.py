"""Checks an installed `langkah`, given as the one argument. It needs nothing but Python."""

import json
import re
import shutil
import subprocess
import sys
import urllib.request


def output(*words: str) -> str:
    return subprocess.run([sys.argv[1], *words], check=True, capture_output=True, text=True).stdout


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"failed: {what}")
    print(f"ok: {what}")


def check_server() -> None:
    command = [sys.argv[1], "serve", "--port", "0", "--json"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = json.loads(server.stdout.readline() if server.stdout else "")["address"]

            def get(path: str, body: bytes | None = None) -> str:
                return str(opener.open(address + path, body, timeout=60).read().decode())

            files = re.findall(r'(?:src|href)="\./([^"]+)"', get(""))
            expect("app.js" in files and all(map(get, files)), "it serves the app")
            for game in ["othello", "checkers", "chess"]:
                request = json.dumps({"game": game, "agent": "engine:depth=2"}).encode()
                expect(json.loads(get("api/best", request))["move"], f"it has the {game} engine")
        finally:
            server.kill()


def main() -> None:
    solved = json.loads(output("solve", "tictactoe", "--position", "xx./oo./...", "--json"))
    expect((solved["move"], solved["value"]) == ("c1", 1), "it solves a position")
    check_server()
    typed = "COMP_WORDS=(langkah tourn); COMP_CWORD=1; _langkah langkah tourn langkah\n"
    script = output("completions", "bash") + typed + 'echo "$COMPREPLY"'
    completed = subprocess.run(["bash"], input=script, capture_output=True, text=True).stdout
    expect(completed.strip() == "tournament", "bash completes its commands")
    if not shutil.which("man"):
        print("skipped: the man page, which needs man")
        return
    reader = ["man", "--warnings", "-l", "-"]
    page = subprocess.run(reader, input=output("manual"), capture_output=True, text=True)
    expect("langkah maze solve" in page.stdout and not page.stderr, "man reads its page")


if __name__ == "__main__":
    main()
