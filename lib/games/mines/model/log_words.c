#include "lib/games/mines/model/model.h"

/* "picks" is no heading here, since it is often a count. */
const struct model_log_words mines_model_log_words = {
    .game = "mines",
    .acted = "revealed",
    .setting_headings = "hazards|hazard count|mines count|mine count|mines|bombs",
    .action_headings = "revealed|revealed cells|revealed positions|revealed tiles",
    .draw_headings = "layout|hazard positions|mine positions|mines positions",
    .loss_outcomes = "loss|lost|lose|hazard|mine|bust|busted",
    .likely = {.setting = "num mines|number of mines|mines amount|total mines|bomb count|"
                          "bombs count|num bombs|number of bombs",
               .actions = "opened|opened tiles|open tiles|opened cells|picks|picked|picked tiles|"
                          "selected tiles|selections|clicks|moves|reveals|tiles|cells|positions|"
                          "picks tile|picks cell|picks position|moves tile|steps tile|steps cell",
               .draw = "mine tiles|mine cells|mine locations|bomb positions|bomb tiles|minefield|"
                       "field|mines|bombs|hazards|board",
               .hit = "hit|hit mine|mine hit|hit tile|hit cell|bust tile|exploded",
               .size = "cells|grid|grid size|board size|tile count|total tiles|tiles|size"},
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
