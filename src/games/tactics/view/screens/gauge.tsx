interface GaugeProps {
  readonly value: number;
  readonly full: number;
  /** What it would be after an action. The difference blinks. */
  readonly after?: number;
}

/** A bar of health or experience. It is decoration: give the figures in words too. */
export function Gauge({ value, full, after = value }: GaugeProps) {
  const style = {
    '--kept': Math.min(value, after) / full,
    '--changed': Math.abs(value - after) / full,
  };
  return <span class="gauge" style={style} />;
}
