<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { questions } from '../questions.js';

const game = useTemplateRef('game');
const isShown = ref(true);
const hasGoal = ref(true);
const news = ref('');
/** An element is given these inside Vue's proxies. */
const bank = ref(questions);

const loadPuzzle = () => import('chalkplay/tile-puzzle');
</script>

<template>
  <button @click="news += '+'">Draw again</button>
  <button @click="hasGoal = !hasGoal">Change the settings</button>
  <button @click="isShown = !isShown">Show or hide</button>
  <button @click="game?.pause()">Take a break</button>
  <button @click="loadPuzzle">Load the puzzle</button>
  <output>{{ news }}</output>
  <quiz-ladder-board
    v-if="isShown"
    ref="game"
    pace="sprint"
    :players="['Ana'].slice()"
    :bank="[...bank]"
    :adapt="hasGoal"
    v-bind="hasGoal ? { goal: 2, minQuestions: 2, seed: 'app' } : {}"
    :time-scale="hasGoal ? 0.5 : undefined"
    @game-answer="({ detail }) => (news = detail.correct ? 'Right' : 'Wrong')"
    @game-end="news = `${$event.detail.standings[0]?.name} won`"
  />
  <!-- Without `.prop`, Vue would write a list as an attribute's text until the tag is defined. -->
  <tile-puzzle
    :bank.prop="bank"
    pace="sprint"
    :players="['Ben']"
    :goal="5"
    autostart
    :adapt="false"
  />
</template>
