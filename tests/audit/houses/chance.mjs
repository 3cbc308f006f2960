// Seeded chance that shares nothing with Assay: the key stream of AES-CTR.
import { createCipheriv, createHash } from "node:crypto";

export const sha256 = (data) => createHash("sha256").update(data).digest("hex");

export function chanceFrom(seed) {
    const cipher = createCipheriv("aes-256-ctr", Buffer.from(sha256(seed), "hex"), Buffer.alloc(16));
    let [bytes, at] = [Buffer.alloc(0), 0];
    const real = () => {
        if (at === bytes.length) [bytes, at] = [cipher.update(Buffer.alloc(6 * 4096)), 0];
        return bytes.readUIntBE((at += 6) - 6, 6) / 2 ** 48;
    };
    const below = (count) => Math.floor(real() * count);
    const take = (items, count) => {
        const left = [...items];
        return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]);
    };
    return { real, below, take, any: (items) => items[below(items.length)], hex: () => sha256(`${real()} ${real()}`) };
}

export const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

export function csv(rows) {
    const names = Object.keys(rows[0]);
    const cell = (value) => (Array.isArray(value) ? value.join(" ") : (value ?? ""));
    return `${[names, ...rows.map((row) => names.map((name) => cell(row[name])))].join("\n")}\n`;
}
