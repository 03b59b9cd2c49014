import 'chalkplay/quiz-ladder-board';
import 'chalkplay/vue';
import { createApp } from 'vue';
import Lesson from './lesson.vue';

createApp(Lesson).mount('main');
