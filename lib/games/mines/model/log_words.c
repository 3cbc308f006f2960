#include "lib/games/mines/model/model.h"

/* "picks" is no heading here, since it is often a count. */
const struct model_log_words mines_model_log_words = {
    .game = "mines",
    .acted = "revealed",
    .setting_headings = "hazards|hazard count|mines count|mine count|mines|bombs",
    .action_headings = "revealed|revealed cells|revealed positions|revealed tiles",
    .draw_headings = "layout|hazard positions|mine positions|mines positions",
    .loss_outcomes = "loss|lost|lose|hazard|mine|bust|busted",
    .unseeded = "The schemes draw from a uniform support, and these rules have another.",
    .rules = {.setting = "M1",
              .start = "D5",
              .support = "M2",
              .action = "D14",
              .loss = "M6",
              .auto_bank = "M9",
              .collect = "M8",
              .unplayed = "D16",
              .reload = "M15",
              .resume = "D17",
              .restart = "D19"},
};
