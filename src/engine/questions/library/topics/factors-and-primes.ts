import type { LibraryTopic } from '../topic.js';

export const topic: LibraryTopic<'factors-and-primes'> = {
  ages: [9, 14],
  families: {
    'spot-multiple': {
      title: { en: 'Multiples', es: 'Múltiplos' },
      variables:
        'n, factor = (3, 1), (4, 2), (6, 3), (7, 1), (8, 4), (9, 3); times = 3..12; multiple = n*times; otherTimes = 3..11; near = n*otherTimes + factor; tens = 10..50 step 10; lookalike = tens + n; where mod(lookalike, n) != 0',
      prompt: {
        en: 'Which number is a multiple of [[n]]?',
        es: '¿Qué número es múltiplo de [[n]]?',
      },
      answer: '[[multiple]]',
      wrong: ['[[factor]]', '[[lookalike]]', '[[near]]'],
      mistakes: [
        {
          answer: '[[factor]]',
          feedback: {
            en: '[[factor]] is a factor of [[n]]. The multiples of [[n]] are [[n]], [[2n]], [[3n]] and so on.',
            es: '[[factor]] es divisor de [[n]]. Los múltiplos de [[n]] son [[n]], [[2n]], [[3n]]…',
          },
        },
        {
          answer: '[[lookalike]]',
          feedback: {
            en: '`[[lookalike]] ÷ [[n]]` leaves a remainder of [[mod(lookalike, n)]]. Ending in [[n]] is not enough.',
            es: '`[[lookalike]] ÷ [[n]]` da resto [[mod(lookalike, n)]]. No basta con que acabe en [[n]].',
          },
        },
        {
          answer: '[[near]]',
          feedback: {
            en: '`[[near]] ÷ [[n]]` leaves a remainder of [[mod(near, n)]]. A multiple leaves none.',
            es: '`[[near]] ÷ [[n]]` da resto [[mod(near, n)]]. Un múltiplo daría resto 0.',
          },
        },
      ],
      explanation: {
        en: 'The multiples of [[n]] are the numbers in its times table.\n`[[n]] × [[times]] = [[multiple]]`',
        es: 'Los múltiplos de [[n]] son los números de su tabla de multiplicar.\n`[[n]] × [[times]] = [[multiple]]`',
      },
    },
    'spot-factor': {
      title: { en: 'Factors', es: 'Divisores' },
      variables:
        'factor = 3..9; partner = 4..11; number = factor*partner; low = 3..6; high = 7..9; where mod(number, low) != 0 and mod(number, high) != 0',
      prompt: {
        en: 'Which number is a factor of [[number]]?',
        es: '¿Qué número es divisor de [[number]]?',
      },
      answer: '[[factor]]',
      wrong: ['[[2*number]]', '[[low]]', '[[high]]'],
      mistakes: [
        {
          answer: '[[2*number]]',
          feedback: {
            en: '[[2*number]] is a multiple of [[number]]. A factor of [[number]] cannot be bigger than [[number]].',
            es: '[[2*number]] es múltiplo de [[number]]. Un divisor de [[number]] no puede ser mayor que [[number]].',
          },
        },
        {
          answer: '[[low]]',
          feedback: {
            en: '`[[number]] ÷ [[low]]` leaves a remainder of [[mod(number, low)]]. A factor must divide exactly.',
            es: '`[[number]] ÷ [[low]]` da resto [[mod(number, low)]]. Con un divisor, la división es exacta.',
          },
        },
        {
          answer: '[[high]]',
          feedback: {
            en: '`[[number]] ÷ [[high]]` leaves a remainder of [[mod(number, high)]]. A factor must divide exactly.',
            es: '`[[number]] ÷ [[high]]` da resto [[mod(number, high)]]. Con un divisor, la división es exacta.',
          },
        },
      ],
      explanation: {
        en: 'A factor divides a number exactly, with no remainder.\n`[[number]] ÷ [[factor]] = [[partner]]`',
        es: 'Un divisor divide a un número de forma exacta, sin que sobre nada.\n`[[number]] ÷ [[factor]] = [[partner]]`',
      },
    },
    'next-prime': {
      title: { en: 'Prime numbers', es: 'Números primos' },
      variables:
        'start = 8..88; first = start + 1 + mod(start, 2); second = if(prime(first), first, first + 2); next = if(prime(second), second, second + 2); where next > start + 1',
      prompt: {
        en: 'What is the first prime number after [[start]]?',
        es: '¿Cuál es el primer número primo mayor que [[start]]?',
      },
      kind: 'number',
      answer: '[[next]]',
      mistakes: [
        {
          answer: '[[first]]',
          feedback: {
            en: '[[first]] is odd, but it is not prime: it is `[[primefactors(first)]]`.',
            es: '[[first]] es impar, pero no es primo: es `[[primefactors(first)]]`.',
          },
        },
        {
          answer: '[[second]]',
          feedback: {
            en: '[[second]] is odd, but it is not prime: it is `[[primefactors(second)]]`.',
            es: '[[second]] es impar, pero no es primo: es `[[primefactors(second)]]`.',
          },
        },
      ],
      explanation: {
        en: 'A prime has just two factors: 1 and itself. Below 100, it is enough to try dividing by 2, 3, 5 and 7.\nAfter [[start]], the first number that none of them divides is [[next]].',
        es: 'Un primo solo tiene dos divisores: 1 y él mismo. Por debajo de 100, basta con probar a dividir entre 2, 3, 5 y 7.\nDespués de [[start]], el primer número que no es divisible entre ninguno es [[next]].',
      },
      seconds: 30,
    },
    hcf: {
      title: { en: 'Highest common factor', es: 'Máximo común divisor' },
      variables:
        'highest = 2..12; m, n = (2, 3), (2, 5), (3, 4), (3, 5), (4, 5), (5, 6), (2, 7), (3, 7); a = highest*m; b = highest*n; lower = if(mod(highest, 2) = 0, highest/2, if(highest = 9, 3, 1)); where b <= 72',
      prompt: {
        en: 'What is the highest common factor of [[a]] and [[b]]?',
        es: '¿Cuál es el máximo común divisor de [[a]] y [[b]]?',
      },
      kind: 'number',
      answer: '[[highest]]',
      mistakes: [
        {
          answer: '[[lower]]',
          feedback: {
            en: '[[lower]] is a factor of both, but there is a higher one.',
            es: '[[lower]] es divisor de los dos, pero hay otro mayor.',
          },
        },
        {
          answer: '[[lcm(a, b)]]',
          feedback: {
            en: 'That is the lowest common multiple. A common factor divides into both numbers.',
            es: 'Ese es el mínimo común múltiplo. Un divisor común divide a los dos números.',
          },
        },
      ],
      explanation: {
        en: 'Factors of [[a]]: [[factors(a)]].\nFactors of [[b]]: [[factors(b)]].\nThe highest in both lists is [[highest]].',
        es: 'Divisores de [[a]]: [[factors(a)]].\nDivisores de [[b]]: [[factors(b)]].\nEl mayor que está en las dos listas es [[highest]].',
      },
      seconds: 30,
    },
    lcm: {
      title: { en: 'Lowest common multiple', es: 'Mínimo común múltiplo' },
      variables:
        'm, n = (2, 3), (2, 5), (3, 4), (3, 5), (4, 5), (5, 6), (2, 7), (3, 7), (4, 7), (3, 8), (2, 9); common = 1..floor(30/n); a = common*m; b = common*n; lowest = lcm(a, b)',
      prompt: {
        en: 'What is the lowest common multiple of [[a]] and [[b]]?',
        es: '¿Cuál es el mínimo común múltiplo de [[a]] y [[b]]?',
      },
      kind: 'number',
      answer: '[[lowest]]',
      mistakes: [
        {
          answer: '[[a*b]]',
          feedback: {
            en: '`[[a]] × [[b]]` is a multiple of both, but there is a lower one.',
            es: '`[[a]] × [[b]]` es múltiplo de los dos, pero hay otro menor.',
          },
        },
        {
          answer: '[[common]]',
          feedback: {
            en: 'That is the highest common factor. A common multiple is in the times tables of both numbers.',
            es: 'Ese es el máximo común divisor. Un múltiplo común está en las tablas de los dos números.',
          },
        },
      ],
      explanation: {
        en: 'Go through the multiples of [[b]] until you reach one that [[a]] divides exactly.\nThe first is `[[b]] × [[m]] = [[lowest]]`, which is also `[[a]] × [[n]]`.',
        es: 'Recorre los múltiplos de [[b]] hasta dar con uno divisible entre [[a]].\nEl primero es `[[b]] × [[m]] = [[lowest]]`, que también es `[[a]] × [[n]]`.',
      },
      seconds: 30,
    },
    'prime-factors': {
      title: { en: 'Products of prime factors', es: 'Descomposición en factores primos' },
      variables:
        'p, q, r = (2, 2, 2), (2, 2, 3), (2, 2, 5), (2, 2, 7), (2, 3, 3), (2, 3, 5), (2, 3, 7), (2, 5, 5), (3, 3, 3), (3, 3, 5), (3, 5, 5); s = 3, 5, 7, 11, 13; number = p*q*r*s; where s >= r and s > p and number <= 350',
      prompt: {
        en: 'Write [[number]] as a product of prime factors.',
        es: 'Escribe [[number]] como producto de factores primos.',
      },
      kind: 'expression',
      answer: [
        '[[primefactors(number)]]',
        '[[p]] × [[q]] × [[r]] × [[s]]',
        '[[number]] = [[p]] × [[q]] × [[r]] × [[s]]',
        '[[p]] × [[q]] × [[r]] × [[s]] = [[number]]',
      ],
      mistakes: [
        {
          answer: '[[p]] × [[q]] × [[r*s]]',
          feedback: {
            en: '[[r*s]] is not prime. Split it into `[[r]] × [[s]]`.',
            es: '[[r*s]] no es primo. Sepáralo en `[[r]] × [[s]]`.',
          },
        },
        {
          answer: '[[p*q]] × [[r]] × [[s]]',
          feedback: {
            en: '[[p*q]] is not prime. Split it into `[[p]] × [[q]]`.',
            es: '[[p*q]] no es primo. Sepáralo en `[[p]] × [[q]]`.',
          },
        },
      ],
      explanation: {
        en: 'Divide by primes until a prime is left: `[[number]] ÷ [[p]] = [[q*r*s]]`, `[[q*r*s]] ÷ [[q]] = [[r*s]]`, `[[r*s]] ÷ [[r]] = [[s]]`.\nSo `[[number]] = [[p]] × [[q]] × [[r]] × [[s]]`.',
        es: 'Divide entre primos hasta que quede un primo: `[[number]] ÷ [[p]] = [[q*r*s]]`, `[[q*r*s]] ÷ [[q]] = [[r*s]]`, `[[r*s]] ÷ [[r]] = [[s]]`.\nPor tanto, `[[number]] = [[p]] × [[q]] × [[r]] × [[s]]`.',
      },
      seconds: 60,
    },
    'hcf-from-primes': {
      title: {
        en: 'Highest common factor from prime factors',
        es: 'El m.c.d. a partir de los factores primos',
      },
      variables:
        'fewerTwos = 1..3; moreTwos = fewerTwos+1..4; odd, fewer, more = (3, 1, 2), (3, 1, 3), (3, 2, 3), (5, 1, 2), (5, 2, 3), (7, 1, 2); extraA, extraB = (11, 1), (1, 11), (13, 11); a = 2^moreTwos*odd^fewer*extraA; b = 2^fewerTwos*odd^more*extraB; highest = hcf(a, b)',
      prompt: {
        en: 'What is the highest common factor of `[[primefactors(a)]]` and `[[primefactors(b)]]`? Give one whole number.',
        es: '¿Cuál es el máximo común divisor de `[[primefactors(a)]]` y `[[primefactors(b)]]`? Escribe un solo número.',
      },
      kind: 'number',
      answer: '[[highest]]',
      mistakes: [
        {
          answer: '[[2*odd]]',
          feedback: {
            en: 'Those are the right primes, but their powers matter too. Take the lower power of each.',
            es: 'Esos son los primos comunes, pero faltan los exponentes. Toma el menor de cada uno.',
          },
        },
        {
          answer: '[[2^moreTwos*odd^more]]',
          feedback: {
            en: 'You took the higher powers. To divide both numbers, a factor needs the lower ones.',
            es: 'Has tomado los exponentes mayores. Para dividir a los dos números, hacen falta los menores.',
          },
        },
        {
          answer: '[[lcm(a, b)]]',
          feedback: {
            en: 'That is the lowest common multiple. A common factor divides into both numbers.',
            es: 'Ese es el mínimo común múltiplo. Un divisor común divide a los dos números.',
          },
        },
      ],
      explanation: {
        en: 'Take only the primes that are in both numbers, each with its lower power.\n`[[primefactors(highest)]] = [[highest]]`',
        es: 'Toma solo los factores primos comunes, cada uno con su menor exponente.\n`[[primefactors(highest)]] = [[highest]]`',
      },
      seconds: 40,
    },
  },
};
