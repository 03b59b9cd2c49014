import * as avr from 'avr8js';
import { Display } from './display.js';

const HERTZ = 16_000_000;
const FLASH_BYTES = 0x8000;
const RAM = { start: 0x100, bytes: 0x800 };
const SLEEP_OPCODE = 0x9588;
/** A timer ticks every 64 cycles, so steps of this many miss none. */
const SLEEP_STEP_CYCLES = 32;
const PINS = { red: 2, green: 3 };

/** An Uno with the kit's LCD and buttons, running a real image one instruction at a time. */
export class Kit {
  readonly flash = new Uint16Array(FLASH_BYTES / 2).fill(0xffff);
  readonly eeprom = new avr.EEPROMMemoryBackend(1024);
  readonly display = new Display();
  onSerial?: (byte: number) => void;
  cpu!: avr.CPU;

  private buttons!: avr.AVRIOPort;
  private serial!: avr.AVRUSART;
  private readonly incoming: number[] = [];

  /** `noise` is what the unwired analogue pin reads. */
  constructor(
    image: Uint8Array,
    private readonly noise = () => 0,
  ) {
    new Uint8Array(this.flash.buffer).set(image);
    this.reset(false);
  }

  /** RESET leaves RAM as it was; a loss of power does not. */
  reset(keepsRam = true): void {
    const cpu = new avr.CPU(this.flash, RAM.bytes);
    if (keepsRam) cpu.data.set(this.cpu.data.subarray(RAM.start), RAM.start);
    this.cpu = cpu;
    new avr.AVRTimer(cpu, avr.timer0Config);
    new avr.AVREEPROM(cpu, this.eeprom);
    const adc = new avr.AVRADC(cpu, avr.adcConfig);
    adc.onADCRead = () =>
      cpu.addClockEvent(() => adc.completeADCRead(this.noise()), adc.sampleCycles);
    this.display.wireTo(new avr.AVRIOPort(cpu, avr.portBConfig));
    this.buttons = new avr.AVRIOPort(cpu, avr.portDConfig);
    for (const pin of Object.values(PINS)) this.buttons.setPin(pin, true);
    this.serial = new avr.AVRUSART(cpu, avr.usart0Config, HERTZ);
    this.serial.onByteTransmit = (byte) => this.onSerial?.(byte);
    this.serial.onRxComplete = () => this.feed();
    this.incoming.length = 0;
  }

  hold(button: keyof typeof PINS, isDown: boolean): void {
    this.buttons.setPin(PINS[button], !isDown);
  }

  receive(bytes: Iterable<number>): void {
    for (const byte of bytes) this.incoming.push(byte);
    this.feed();
  }

  run(ms: number): void {
    const { cpu, flash } = this;
    const end = cpu.cycles + (ms * HERTZ) / 1000;
    while (cpu.cycles < end) {
      const sleeps = flash[cpu.pc] === SLEEP_OPCODE;
      avr.avrInstruction(cpu);
      // Skipping to the next interrupt is what spares a slow laptop.
      const { pc } = cpu;
      while (sleeps && cpu.pc === pc && cpu.cycles < end) {
        cpu.tick();
        cpu.cycles += SLEEP_STEP_CYCLES;
      }
      cpu.tick();
    }
  }

  /** As on a real wire, what comes while the receiver is off is lost. */
  private feed(): void {
    if (!this.serial.rxEnable) this.incoming.length = 0;
    if (this.incoming.length && !this.serial.rxBusy) this.serial.writeByte(this.incoming.shift()!);
  }
}
