import { checkTopic } from './check-topic.js';

checkTopic('times-tables', {
  'multiply-facts': ({ numbers: [a, b] }) =>
    Array(a)
      .fill(b)
      .reduce((sum, each) => sum + each),
});
