//! Line charts, as inline SVG.

use maud::{Markup, html};

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 230.0;
const LEFT: f64 = 52.0;
const RIGHT: f64 = WIDTH - 22.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 26.0;

/// The style sheet has this many colours. Further lines take them again, dashed.
const COLOURS: usize = 6;

/// Values, each at a time in seconds.
pub(super) struct Series {
    pub(super) name: String,
    pub(super) points: Vec<(f64, f64)>,
}

/// A chart with a line for each series, and a legend if there are several.
pub(super) fn chart(title: &str, series: &[Series]) -> Markup {
    let points = || series.iter().flat_map(|series| &series.points);
    let end = points().map(|point| point.0).fold(0.1, f64::max);
    let (unit, suffix) = [(86_400.0, "d"), (3600.0, "h"), (60.0, "min")]
        .into_iter()
        .find(|unit| end >= 4.0 * unit.0)
        .unwrap_or((1.0, "s"));
    let values = ticks(points().map(|point| point.1).fold(4.0, f64::max));
    let top = values.last().copied().unwrap_or(1.0);
    let x = |seconds: f64| format!("{:.1}", LEFT + (RIGHT - LEFT) * seconds / end);
    let y = |value: f64| format!("{:.1}", BOTTOM - (BOTTOM - TOP) * value / top);
    html! {
        figure {
            figcaption { (title) }
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(title) {
                @for &value in &values {
                    line x1=(LEFT) x2=(RIGHT) y1=(y(value)) y2=(y(value)) {}
                    text x=(LEFT - 8.0) y=(y(value)) dy="4" text-anchor="end" { (value) }
                }
                @for time in ticks(end / unit).into_iter().filter(|time| time * unit <= end) {
                    text x=(x(time * unit)) y=(HEIGHT - 6.0) text-anchor="middle" { (time as f32) " " (suffix) }
                }
                @for (index, Series { name, points }) in series.iter().enumerate() {
                    @let points: Vec<String> =
                        points.iter().map(|&(time, value)| format!("{},{}", x(time), y(value))).collect();
                    polyline class=(style(index)) points=(points.join(" ")) { title { (name) } }
                }
            }
            @if series.len() > 1 {
                ul.legend {
                    @for (index, line) in series.iter().enumerate() { li class=(style(index)) { (line.name) } }
                }
            }
        }
    }
}

fn style(line: usize) -> String {
    format!("line{}{}", line % COLOURS, if line / COLOURS % 2 == 1 { " dashed" } else { "" })
}

/// About five round values, from zero to just past `most`.
fn ticks(most: f64) -> Vec<f64> {
    let magnitude = 10f64.powf((most / 5.0).log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|step| step * magnitude * 5.0 >= most).unwrap_or(10.0) * magnitude;
    (0..=(most / step).ceil() as u32).map(|index| f64::from(index) * step).collect()
}
