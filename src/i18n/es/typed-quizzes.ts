/** What is said while typed quizzes and Word files are read. */
export const typedQuizzes = {};
