// seeds.mjs SCHEME ROUNDS: lost rounds of the classic game, with layouts drawn by Node's own HMAC.
// seeds.mjs every ROUNDS FOLDER: such a log for each mix of parts, named after it.
import { createHash, createHmac } from "node:crypto";
import { writeFileSync } from "node:fs";

const NAMED = {
    "hmac-pick": "text-stream-floor-pick",
    "hmac-shuffle-up": "hex-blocks-reject-up",
    "hmac-shuffle-down": "hex-blocks-reject-down",
};
const PARTS = [["text", "hex"], ["stream", "blocks", "blocks1", "beacon"], ["floor", "reject", "mod", "floor52"], ["pick", "up", "down", "backwards"]];
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

// Gives choice number `index` among `range`. No word of these logs is one that must be rejected.
function chooser(key, message, words, choice) {
    const block = (number) => createHmac("sha256", key).update(`${message}:${number}`).digest();
    const width = choice === "floor52" ? 8 : 4;
    return (index, range) => {
        const bytes = words === "stream"
            ? block(Math.floor((index * width) / 32)).subarray((index * width) % 32)
            : block(index + (words === "blocks1" ? 1 : 0));
        if (choice === "floor52") return Number(((bytes.readBigUInt64BE() >> 12n) * BigInt(range)) >> 52n);
        return choice === "floor" ? Math.floor((bytes.readUInt32BE() * range) / 2 ** 32) : bytes.readUInt32BE() % range;
    };
}

function shuffled(choose, order) {
    const cells = Array.from({ length: 25 }, (_, cell) => cell);
    if (order === "pick") return [...cells].flatMap((i) => cells.splice(choose(i, cells.length), 1));
    for (let i = 0; i < 24; i++) {
        const [a, b] = order === "up" ? [i, i + choose(i, 25 - i)] : [24 - i, choose(order === "down" ? i : 24 - i, 25 - i)];
        [cells[a], cells[b]] = [cells[b], cells[a]];
    }
    return cells;
}

function logOf(scheme, rounds) {
    const [form, words, choice, order] = (NAMED[scheme] ?? scheme).split("-");
    const serverSeed = sha256(scheme);
    const key = Buffer.from(serverSeed, form === "text" ? "utf8" : "hex");
    return Array.from({ length: rounds }, (_, nonce) => {
        const client = words === "beacon" ? sha256(`a${nonce}`) + sha256(`b${nonce}`).slice(32) : "client";
        const message = words === "beacon" ? Buffer.from(client, "hex").toString("utf8") : `${client}:${nonce}`;
        const layout = shuffled(chooser(key, message, words, choice), order).slice(0, 1 + (nonce % 24)).sort((a, b) => a - b);
        return `${JSON.stringify({
            hazards: layout.length, stake: 1, revealed: [layout[0]], layout, paid: 0, nonce,
            server_seed: serverSeed, client_seed: client, commitment: sha256(key),
        })}\n`;
    }).join("");
}

const [scheme, rounds, folder] = process.argv.slice(2);
if (scheme !== "every") process.stdout.write(logOf(scheme, Number(rounds)));
else
    for (const name of PARTS.reduce((names, kinds) => names.flatMap((start) => kinds.map((kind) => `${start}-${kind}`))))
        writeFileSync(`${folder}/${name}`, logOf(name, Number(rounds)));
