// The line protocol, which docs/developers/arduino.md describes.
#pragma once

namespace link {
enum News { Nothing, Lost };

void begin();
// Announces a reset, and says whether a computer answered.
bool awaitComputer();
News poll();
bool isUp();
void report(char button);
}
