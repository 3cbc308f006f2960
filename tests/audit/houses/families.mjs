// Logs of draws and ladders from spec/rules, at a stake of 1.
import { readFileSync } from "node:fs";
import { range } from "./chance.mjs";

const mode = (game, index) => JSON.parse(readFileSync(`spec/rules/${game}.json`, "utf8")).modes[index];
const decimal = (hundredths) => (hundredths / 100).toFixed(2);
const [plinko, keno, crash] = [mode("plinko", 2), mode("keno", 3), mode("crash", 0)];

const targetGame = (rolls, percent) => ({
    bet: (chance) => chance.any([110, 150, 200, 500, 2000]),
    draw: (chance) => Math.max(100, Math.floor((percent * rolls) / (1 + chance.below(rolls)))),
    row: (target, result) => ({ target: decimal(target), result: decimal(result), paid: result >= target ? decimal(target) : 0 }),
});

// A bet may go by the player's last draw.
const GAMES = {
    plinko: {
        bet: () => 0,
        draw: (chance, right = 0.5) => range(12).filter(() => chance.real() < right).length,
        row: (_, slot) => ({ mode: plinko.name, result: slot, paid: plinko.pays[slot] }),
    },
    keno: {
        bet: (chance, last) => chance.take(last && chance.below(2) ? last : range(40, 1), 4),
        draw: (chance) => chance.take(range(40, 1), 10),
        row: (picks, drawn) => ({ mode: keno.name, picks, drawn, paid: keno.pays[picks.filter((pick) => drawn.includes(pick)).length] }),
    },
    "over-under": {
        bet: (chance, last) => (last > 5000 ? 7000 : chance.any([1000, 4900])),
        draw: (chance) => chance.below(10000),
        row: (under, roll) => ({ target: `under ${decimal(under)}`, result: decimal(roll), paid: roll < under ? decimal(980000 / under) : 0 }),
    },
    limbo: targetGame(1e8, 98),
    crash: { ...targetGame(crash.draw.rolls, Math.round(100 * crash.rtp)), isShared: true },
    chicken: {
        bet: (chance) => 1 + chance.below(4),
        draw: (chance) => chance.take(range(24), 4),
        row(wanted, layout) {
            const fall = Math.min(...layout) + 1;
            const ways = (cells) => range(wanted).reduce((product, step) => product * (cells - step), 1);
            const paid = fall <= wanted ? 0 : decimal(Math.floor((97 * ways(24)) / ways(20)));
            return { mode: "medium", steps: Math.min(fall, wanted), layout, paid };
        },
    },
};

const redraws = (share) => (game, chance, bet) => {
    const draw = game.draw(chance);
    return game.row(bet, draw).paid > 1 && chance.real() < share ? game.draw(chance) : draw;
};
const pool = [];

export const FAMILY_CHEATS = {
    "Plinko: a second drop for 1 win in 2": ["plinko", redraws(0.5)],
    "Plinko: pegs that lean 53 to 47": ["plinko", (game, chance) => game.draw(chance, 0.53)],
    "Keno: a ball that is never drawn": ["keno", (_, chance) => chance.take(range(39, 1), 10)],
    "Keno: a second draw for every win": ["keno", redraws(1)],
    "Limbo: no result over 10": ["limbo", (game, chance) => Math.min(game.draw(chance), 900 + chance.below(100))],
    "Over-under: a pool of 1,000 rolls": ["over-under", (game, chance) => (pool[chance.below(1000)] ??= game.draw(chance))],
    "Over-under: 1 roll in 20 near the last": ["over-under", (game, chance, _, last = 0) =>
        chance.below(20) ? game.draw(chance) : (last + chance.below(40)) % 10000],
    "Chicken: a second path for 1 win in 2": ["chicken", redraws(0.5)],
    "Chicken: no hazard in the last lane": ["chicken", (_, chance) => chance.take(range(23), 4)],
};

// An honest log is of any game, and may be newest first, or show some of its draws only.
export function familyLog(chance, rounds, cheat) {
    const [name, deal] = FAMILY_CHEATS[cheat] ?? [chance.any(Object.keys(GAMES)), (game) => game.draw(chance)];
    const game = GAMES[name];
    const rows = [];
    pool.length = 0;
    for (let round = 1, last; rows.length < rounds; round++) {
        const bets = range(game.isShared ? 1 + chance.below(8) : 1).map(() => game.bet(chance, last));
        last = deal(game, chance, bets[0], last);
        bets.forEach((bet, player) => rows.push({ round, player, stake: 1, ...game.row(bet, last) }));
    }
    const hides = cheat || game.isShared ? undefined : chance.any([undefined, undefined, () => true, (row) => row.paid <= 1]);
    for (const row of rows.filter((row) => hides?.(row)))
        for (const key of ["result", "drawn", "layout"]) if (key in row) row[key] = "";
    return { game: name, rows: !cheat && chance.below(3) === 0 ? rows.reverse() : rows };
}
