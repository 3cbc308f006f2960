// seeds.mjs SCHEME ROUNDS: lost rounds of the classic game, with layouts drawn by Node's own HMAC.
import { createHash, createHmac } from "node:crypto";

const [scheme, rounds] = process.argv.slice(2);
const serverSeed = createHash("sha256").update(scheme).digest("hex");
const key = Buffer.from(serverSeed, scheme === "hmac-pick" ? "utf8" : "hex");

function draw(nonce, hazards) {
    const cells = Array.from({ length: 25 }, (_, cell) => cell);
    const words = (block) => {
        const bytes = createHmac("sha256", key).update(`client:${nonce}:${block}`).digest();
        return Array.from({ length: 8 }, (_, word) => bytes.readUInt32BE(4 * word));
    };
    if (scheme === "hmac-pick")
        return [0, 1, 2].flatMap(words).slice(0, hazards).flatMap((word) =>
            cells.splice(Math.floor((word * cells.length) / 2 ** 32), 1));
    for (let i = 0; i < 24; i++) {
        const left = 25 - i;
        const pick = words(i).find((word) => word < Math.floor(2 ** 32 / left) * left) % left;
        const [a, b] = scheme === "hmac-shuffle-up" ? [i, i + pick] : [left - 1, pick];
        [cells[a], cells[b]] = [cells[b], cells[a]];
    }
    return cells.slice(0, hazards);
}

for (let nonce = 0; nonce < Number(rounds); nonce++) {
    const layout = draw(nonce, 1 + (nonce % 24)).sort((a, b) => a - b);
    console.log(JSON.stringify({
        hazards: layout.length, stake: 1, revealed: [layout[0]], layout, paid: 0, nonce,
        server_seed: serverSeed, client_seed: "client",
        commitment: createHash("sha256").update(key).digest("hex"),
    }));
}
