export const MEASURES = {
  units: {
    basic: ['smaller-units', 'larger-units'],
    middling: ['mixed-units', 'average-speed'],
    hardest: ['area-units', 'speed-units', 'density'],
  },
  time: {
    basic: ['to-minutes', 'clock-times'],
    middling: ['time-between', 'finish-time', 'days-between'],
    hardest: ['decimal-hours', 'time-zones'],
  },
} as const;
