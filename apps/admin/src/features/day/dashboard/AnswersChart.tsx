import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCount, formatDay } from '../../../ui/format.ts';
import type { Dashboard } from './queries.ts';

const DAY_MS = 86_400_000;
const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--mantine-color-dimmed)' } };
const SERIES = [
  { dataKey: 'answered', name: 'Answered', color: 'var(--mantine-color-dimmed)', opacity: 0.08 },
  { dataKey: 'accepted', name: 'Accepted', color: 'var(--mantine-color-maroon-7)', opacity: 0.2 },
];

interface Point {
  dateMs: number;
  answered: number;
  accepted: number;
}

export default function AnswersChart({ days }: Pick<Dashboard, 'days'>): ReactNode {
  const points = runningTotals(days);
  const label = (dateMs: unknown): string => formatDay(Number(dateMs), 'UTC');
  return (
    <AreaChart
      responsive
      data={points}
      accessibilityLayer={false}
      style={{ width: '100%', height: '100%', fontSize: 12 }}
    >
      <CartesianGrid vertical={false} stroke="var(--mantine-color-gray-2)" />
      <XAxis
        {...AXIS}
        dataKey="dateMs"
        type="number"
        domain={['dataMin', 'dataMax']}
        ticks={points.map(({ dateMs }) => dateMs)}
        tickFormatter={label}
        minTickGap={28}
      />
      <YAxis {...AXIS} width={44} allowDecimals={false} tickFormatter={formatCount} />
      <Tooltip labelFormatter={label} isAnimationActive={false} />
      <Legend iconType="plainline" />
      {SERIES.map(({ color, opacity, ...series }) => (
        <Area
          key={series.dataKey}
          {...series}
          stroke={color}
          strokeWidth={2}
          fill={color}
          fillOpacity={opacity}
          isAnimationActive={false}
        />
      ))}
    </AreaChart>
  );
}

function runningTotals(days: Dashboard['days']): Point[] {
  const points: Point[] = [];
  for (const day of days) {
    const dateMs = Date.parse(day.date);
    const last = points.at(-1) ?? { dateMs: 0, answered: 0, accepted: 0 };
    // Keeps the line level through days with no answer.
    if (last.dateMs < dateMs - DAY_MS) points.push({ ...last, dateMs: dateMs - DAY_MS });
    points.push({
      dateMs,
      answered: last.answered + day.answered,
      accepted: last.accepted + day.accepted,
    });
  }
  return points;
}
