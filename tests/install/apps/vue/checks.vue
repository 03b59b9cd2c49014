<!-- This is only compiled. It holds what the types must accept, and what they must refuse. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue';

const puzzle = useTemplateRef('puzzle');
puzzle.value?.play({ type: 'answer', response: '2' });
// @ts-expect-error -- there is no such action
puzzle.value?.play({ type: 'fly' });
</script>

<template>
  <escape-board :map="['S.V']" players="Ana, Ben" class="game" lang="es" key="escape">
    <arduino-device id="kit" />
    <lms-reporter :max-games="2" extraTime="off" @game-error="({ detail }) => detail.code" />
  </escape-board>
  <tile-puzzle ref="puzzle" :players="2" :topics="['fractions']" />
  <arduino-simulator />
  <winners-board for="game" />
  <class-dashboard server="https://example.org" />
  <game-builder storage="off" />

  <!-- @vue-expect-error there is no such pace -->
  <quiz-ladder-board pace="fast" />
  <!-- @vue-expect-error a goal is a number -->
  <escape-board goal="many" />
  <!-- @vue-expect-error so is this, under its hyphenated name too -->
  <tile-puzzle min-questions="few" />
  <!-- @vue-expect-error only Quiz Ladder has dice -->
  <tile-puzzle :dice="1" />
  <!-- @vue-expect-error it can only be read -->
  <tile-puzzle :actions="[]" />
  <!-- @vue-expect-error extra time is on or off -->
  <lms-reporter extra-time="double" />
  <!-- @vue-expect-error a score has no standings -->
  <quiz-ladder-board @game-score="({ detail }) => detail.standings" />
</template>
