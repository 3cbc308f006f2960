// judge.mjs honest|families|cheats LOGS ROUNDS [NAME...]: makes so many logs, of each cheat, and audits them.
// It prints a JSON line for each. KEEP=FILE keeps the last log.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { chanceFrom, csv } from "./chance.mjs";
import { CHEATS, cheatingLog } from "./cheats.mjs";
import { FAMILY_CHEATS, familyLog } from "./families.mjs";
import { honestLog } from "./honest.mjs";

const [kind, logs, rounds, ...names] = process.argv.slice(2);
const MINES = ["mines", "audit", "-", "--rules", "spec/rules/classic-99.json"];

function judge(facts, rows, command) {
    const input = csv(rows);
    if (process.env.KEEP) writeFileSync(process.env.KEEP, input);
    const { stdout, stderr, status } = spawnSync("assay", [...command, "--balance", "unknown", "--json"], { input, encoding: "utf8" });
    if (status !== 0 && status !== 1) throw new Error(`${JSON.stringify(facts)}: ${stderr}`);
    const { ok, rounds, findings, warnings, luck } = JSON.parse(stdout);
    console.log(JSON.stringify({
        ...facts, ok, rounds, hidden: luck.hidden_share,
        evidence: Math.max(...Object.values(luck.tests).map((test) => test.evidence)),
        failed: [...new Set(findings.map((finding) => finding.check))],
        warned: warnings.map((warning) => warning.kind),
        message: findings[0]?.message,
    }));
}

function judgeFamily(cheat, seed) {
    const { game, rows } = familyLog(chanceFrom(`${cheat} ${seed}`), Number(rounds), cheat);
    judge({ name: cheat ?? game, seed, check: "luck" }, rows, ["audit", "-", "--rules", `spec/rules/${game}.json`]);
}

const from = Number(process.env.FROM ?? 0);
for (let seed = from; seed < from + Number(logs); seed++) {
    if (kind === "honest") {
        const { name, rows } = honestLog(chanceFrom(`honest ${seed}`), Number(rounds));
        judge({ name, seed }, rows, MINES);
    }
    if (kind === "families") judgeFamily(undefined, seed);
    if (kind !== "cheats") continue;
    for (const name of names.length ? names : Object.keys({ ...CHEATS, ...FAMILY_CHEATS })) {
        if (name in FAMILY_CHEATS) judgeFamily(name, seed);
        else judge({ name, seed, check: CHEATS[name][0] }, cheatingLog(name, chanceFrom(`${name} ${seed}`), Number(rounds)), [...MINES, "--complete"]);
    }
}
