use std::fs;
use std::hint::black_box;

use minesweeper_engine::{Metrics, Shape};
use minesweeper_formats::{Content, Format, read};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};

use crate::measure::{compare, peak_megabytes, shared, time};

/// What `ms_toollib` makes of a replay: its layout, and its time and left, right and double clicks.
fn by_toollib(format: Format, bytes: &[u8]) -> Option<(Vec<String>, [usize; 4])> {
    macro_rules! score {
        ($video:ty) => {{
            let mut video = <$video as NewSomeVideo2<_, _>>::new(bytes.to_vec(), "");
            video.parse().ok()?;
            video.data.analyse();
            video.data
        }};
    }
    let mut data = match format {
        Format::Avf => score!(AvfVideo),
        Format::Evf => score!(EvfVideo),
        Format::Mvf => score!(MvfVideo),
        Format::Rmv => score!(RmvVideo),
        _ => return None,
    };
    data.set_current_time(1e9);
    let rows = data
        .board
        .iter()
        .map(|row| row.iter().map(|&cell| if cell < 0 { '*' } else { '.' }).collect());
    Some((
        rows.collect(),
        [data.get_rtime_ms().ok()? as usize, data.get_left(), data.get_right(), data.get_double()],
    ))
}

fn samples() -> Vec<(Format, Vec<u8>)> {
    let files = shared("replays").into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|entry| entry.unwrap().path());
    paths.filter_map(|path| Format::of_name(&path).zip(fs::read(path).ok())).collect()
}

pub fn run() {
    let mut files = samples();
    files.retain(|(format, bytes)| {
        std::panic::catch_unwind(|| by_toollib(*format, bytes)).is_ok_and(|it| it.is_some())
    });
    let Some((_, smallest)) = files.iter().min_by_key(|file| file.1.len()) else { return };
    let score = |(_, bytes): &&(Format, Vec<u8>)| {
        let Ok((_, Content::Replay(record))) = read(bytes, None) else {
            panic!("a sample is no replay")
        };
        let shape = Shape::of(record.layout());
        black_box((Metrics::of(&record), shape.islands(), shape.zini(record.layout()))).2 > 0
    };
    let ours = |_| time(|| files.iter().filter(score).count());
    let peer = |_| {
        time(|| {
            files.iter().filter_map(|(format, bytes)| black_box(by_toollib(*format, bytes))).count()
        })
    };
    compare(
        &format!("Reading and scoring a replay ({} files)", files.len()),
        3.0,
        ours,
        ("`ms_toollib`", peer),
    );

    let folder = tempfile::tempdir().unwrap();
    let [few, many] = [0..1000, 1000..10_000].map(|numbers| {
        numbers.for_each(|number| {
            fs::write(folder.path().join(format!("{number}")), smallest).unwrap()
        });
        peak_megabytes(&["inspect".as_ref(), folder.path().as_ref()])
    });
    println!(
        "| Memory of `inspect`, 10,000 files | {many:.1} MB | 1,000 files | {few:.1} MB | | flat |"
    );
}

#[cfg(test)]
mod tests {
    use minesweeper_engine::Record;

    use super::*;

    fn assert_toollib_reads_back(record: Record) {
        let Metrics { time_ms, left, right, double, .. } = Metrics::of(&record);
        let expected = (record.layout().rows(), [time_ms as usize, left, right, double]);
        let evf = Format::Evf.write(&Content::Replay(record)).unwrap();
        assert_eq!(by_toollib(Format::Evf, &evf), Some(expected));
    }

    #[test]
    fn ms_toollib_reads_our_evf_back_with_the_same_layout_time_and_clicks() {
        (0..20).map(crate::coaching::expert_game).for_each(assert_toollib_reads_back);
    }

    #[test]
    #[cfg_attr(not(has_reference_replays), ignore = "needs ../shared/replays")]
    fn ms_toollib_reads_back_every_sample_that_we_convert_to_evf() {
        let replay = |(_, bytes): (Format, Vec<u8>)| match read(&bytes, None).unwrap().1 {
            Content::Replay(record) => Some(record),
            _ => None,
        };
        let records: Vec<Record> = samples().into_iter().filter_map(replay).collect();
        assert!(!records.is_empty());
        records.into_iter().for_each(assert_toollib_reads_back);
    }
}
