export const variables = {
  variableFaults: {
    unreadable: '«{text}» no se puede leer: «{found}» está fuera de lugar.',
    unfinished: '«{text}» no se puede leer: termina demasiado pronto.',
    notAStatement:
      '«{text}» ni da valores a una variable, como «a = 2..12», ni empieza por «donde».',
    decimalComma: '«{text}» no se puede leer. Escribe los decimales con punto, como en 0.5.',
    commaInNumber: '«{text}» tiene una coma dentro de un número. Escribe números como 0.5 y 1000.',
    notARange: '«{text}» no es un intervalo. Da uno a cada variable, como en «a = 2..12».',
    unknownName: 'El nombre «{name}» de «{text}» es desconocido. Defínelo entre las variables.',
    unknownFunction: 'La función «{name}» de «{text}» es desconocida. Para multiplicar, escribe *.',
    argumentCount: '«{name}» recibe valores de más o de menos en «{text}».',
    definedTwice: 'La variable «{name}» está definida dos veces.',
    circular: 'La definición de «{name}» es circular: depende de sí misma.',
    unevenColumns: 'Cada fila de «{text}» necesita {count} valores, entre paréntesis.',
    unclosed: 'Hay un «[[» sin un «]]» que lo cierre, en «{text}».',
    tooLong: 'Las variables tienen más de {max} caracteres.',
    tooIntricate: '«{text}» es demasiado largo o tiene demasiados paréntesis unos dentro de otros.',
    tooManyFormulas: 'Tiene más de {max} valores entre corchetes dobles.',
    divisionByZero: '«{text}» tiene una división entre cero.',
    hugePower: '«{text}» tiene una potencia enorme: tendría más de {max} cifras.',
    tooLarge: '«{text}» da un número demasiado grande: tendría más de {max} cifras.',
    noValue: '«{text}» no tiene valor, como no lo tiene la raíz cuadrada de un número negativo.',
    needsNumber: '«{text}» necesita un número y recibe «{value}».',
    needsWhole: '«{text}» necesita un número entero de {min} a {max} y recibe {value}.',
    needsCondition: '«{text}» necesita una condición, como a > 3.',
    badStep: 'El paso de «{text}» debe ser mayor que cero.',
    emptyRange: 'El intervalo «{text}» no contiene ningún número. Pon primero el extremo menor.',
    longRange: 'El intervalo «{text}» contiene más de {max} números.',
    unmet: 'La condición «{text}» no se puede cumplir.',
    seldomMet:
      'La condición «{text}» no se puede cumplir, o se cumple tan poco que no se encuentra. Acorta los intervalos.',
    tooMuchWork: 'Sus variables tardan demasiado en calcularse.',
    sameChoice: 'La opción incorrecta «{text}» es igual a la respuesta o a otra opción.',
    badAnswer:
      'La respuesta «{text}» no se puede corregir como este tipo de respuesta, con esta forma.',
  },
  templates: {
    sometimes: '{reason} Solo ocurre con algunos números, que nunca se dan al alumnado.',
    inexact:
      'La respuesta «{text}» no es exacta, así que se redondea. Usa round() para elegir cómo.',
    notWorkedOut:
      'La respuesta «{text}» no se calcula. Para que se calcule, escribe [[{formula}]].',
    equalChoice: 'Una opción incorrecta vale siempre lo mismo que otra, escrita de otra forma.',
    unused:
      'Tiene variables, pero ningún texto las usa. Escribe una entre corchetes dobles: [[{name}]].',
    noVariables: 'Tiene «{text}» pero no tiene variables, así que se verían los corchetes.',
    noAlt:
      'Su figura no tiene descripción, así que no se puede responder con un lector de pantalla.',
    dragged: 'Una pregunta que se responde en la cuadrícula no puede tener variables.',
    moodleFormula: 'Su fórmula «{text}» no se puede leer.',
    noWildcards: 'Es una pregunta calculada, pero el archivo no tiene valores para sus comodines.',
    tooMany: 'El archivo tiene más de {max} preguntas con variables.',
  },
};
