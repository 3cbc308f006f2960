// The line protocol for test builds, with one write for all the requests that came together.
export function serveLines(answer) {
  let partial = "";
  process.stdin.setEncoding("utf8").on("data", (chunk) => {
    const lines = (partial + chunk).split("\n");
    partial = lines.pop();
    const replies = lines.map((line) => `${JSON.stringify(answer(JSON.parse(line)))}\n`);
    process.stdout.write(replies.join(""));
  });
}
