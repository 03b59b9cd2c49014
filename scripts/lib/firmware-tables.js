// The C++ header through which the kit's firmware takes its numbers and cards from the engine.
import { KIT_CARDS } from '../../src/games/escape/kit/firmware-cards.ts';
import { DECISIVE_DIFFERENCE, DRAWS, SPOILS } from '../../src/engine/escape/battle.ts';
import { OUTCOMES, ROLL } from '../../src/engine/escape/outcomes.ts';

const row = (...values) => `{${values.map((value) => JSON.stringify(value)).join(', ')}}`;
const spoils = ({ winnerSteps, loserMisses, loserRestarts }) =>
  row(winnerSteps, loserMisses, loserRestarts);

export const TABLES = `// Written by \`npm run firmware\` from the engine's own tables. Do not edit it.
#pragma once
#include <stdint.h>

struct Range {
  uint8_t least, most;
};
const Range ROLL = ${row(...ROLL)}, PLAIN_DRAW = ${row(...DRAWS.plain)}, ARMED_DRAW = ${row(...DRAWS.armed)};

struct SpoilsRow {
  uint8_t winnerSteps, loserMisses;
  bool loserRestarts;
};
const uint8_t DECISIVE_DIFFERENCE = ${DECISIVE_DIFFERENCE};
const SpoilsRow NARROW = ${spoils(SPOILS.narrow)}, DECISIVE = ${spoils(SPOILS.decisive)};

struct Card {
  const char *title, *effect;
  bool isAmbush;
};
const Card CARDS[] = {
${OUTCOMES.map((outcome) => `  ${row(...KIT_CARDS[outcome], outcome === 'ambush')},`).join('\n')}
};
`;
