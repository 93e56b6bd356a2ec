//! Other programs' files, and codes for boards.

use std::path::Path;
use std::sync::Arc;

use minesweeper_engine::{GameId, View};
use minesweeper_formats::{Content, Format, FormatError};
use minesweeper_solver::Watch;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, State, WebviewWindow, command};
use tauri_plugin_fs::FilePath;

use super::coach::Study;
use super::history::{Merged, Transfers};
use super::records::GameArgs;
use crate::args::Args;
use crate::error::{AppError, Cause, Result};
use crate::inbox::{self, Inbox};
use crate::picker;
use crate::records::{Viewed, find};
use crate::session::{NewGame, Session};
use crate::storage::Storage;

/// Replays are stored this many at a time, so that the running game is never kept waiting long.
const BATCH: usize = 100;

/// What came of the files that were handed over.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Opened {
    Replay {
        id: GameId,
    },
    Board {
        code: String,
        width: usize,
        height: usize,
        mines: usize,
    },
    Position {
        study: Study,
    },
    /// A folder or several files went into the history, or one file could not be read.
    Report {
        merged: Merged,
        unread: Vec<Unread>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Unread {
    file: String,
    cause: Cause,
}

#[derive(Deserialize)]
pub(super) struct ChooseArgs {
    #[serde(default)]
    folder: bool,
}

#[derive(Deserialize)]
pub(super) struct CodeArgs {
    code: String,
}

/// What the player chooses arrives as a drop does.
#[command]
pub(super) fn choose_files(args: Args<ChooseArgs>, window: WebviewWindow) {
    let (dialog, app) = (picker::dialog(&window), window.app_handle().clone());
    // Phones have no dialog for a folder, but can pick many files.
    if args.0.folder && cfg!(desktop) {
        #[cfg(desktop)]
        dialog.pick_folder(move |folder| inbox::deliver(&app, folder));
    } else {
        dialog.pick_files(move |files| inbox::deliver(&app, files.into_iter().flatten()));
    }
}

#[command]
pub(super) async fn open_files(
    window: WebviewWindow,
    transfers: State<'_, Transfers>,
) -> Result<Option<Opened>> {
    let places = window.state::<Inbox>().take();
    if places.is_empty() {
        return Ok(None);
    }
    let opening = transfers.0.run(move |watch| match &places[..] {
        [one] if !one.as_path().is_some_and(Path::is_dir) => Ok(open_one(&window, one, watch)
            .unwrap_or_else(|refusal| Opened::Report {
                merged: Merged::default(),
                unread: vec![Unread { file: name_of(one), cause: refusal.0 }],
            })),
        _ => import(&window, places, watch),
    });
    opening.await?.map(Some)
}

#[command]
pub(super) async fn save_replay(args: Args<GameArgs>, window: WebviewWindow) -> Result<bool> {
    let replay = Content::Replay((*find(window.app_handle(), args.0.id).await?).clone());
    let saving = tauri::async_runtime::spawn_blocking(move || {
        picker::save(&window, "minesweeper.evf", |mut file, name| {
            let bytes = Format::of_name(name).unwrap_or(Format::Evf).write(&replay)?;
            Ok(std::io::Write::write_all(&mut file, &bytes).map_err(AppError::file)?)
        })
    });
    Ok(saving.await.map_err(AppError::internal)??.is_some())
}

#[command]
pub(super) async fn board_code(args: Args<GameArgs>, app: AppHandle) -> Result<String> {
    code_of(&Content::Replay((*find(&app, args.0.id).await?).clone()))
}

/// Takes our own code, or a game ID of Simon Tatham's, or an MBF in hex.
#[command]
pub(super) fn play_code(args: Args<CodeArgs>, session: State<Session>) -> Result<View> {
    match minesweeper_formats::read(args.0.code.as_bytes(), None) {
        Ok((_, Content::Board(layout, start))) => Ok(session.begin(NewGame::Layout(layout, start))),
        Err(FormatError::CodeTooNew) => Err(FormatError::CodeTooNew.into()),
        _ => Err(FormatError::BadCode.into()),
    }
}

fn open_one(window: &WebviewWindow, place: &FilePath, watch: &Watch) -> Result<Opened> {
    Ok(match load(window, place)? {
        Content::Replay(record) => {
            let id = record.id;
            window.state::<Viewed>().hold_file(Arc::new(record));
            Opened::Replay { id }
        }
        Content::Position(question, _)
            if question.clues.numbers.values().iter().any(Option::is_some) =>
        {
            Opened::Position { study: Study::of(&question, watch)? }
        }
        board => {
            let layout = board.layout().ok_or(FormatError::NoLayout)?;
            let (size, mines) = (layout.size(), layout.mines());
            Opened::Board {
                code: code_of(&board)?,
                width: size.width(),
                height: size.height(),
                mines,
            }
        }
    })
}

fn import(window: &WebviewWindow, places: Vec<FilePath>, watch: &Watch) -> Result<Opened> {
    let files: Vec<FilePath> = places.into_iter().flat_map(files_in).collect();
    let (mut merged, mut unread) = (Merged::default(), Vec::new());
    for (index, batch) in files.chunks(BATCH).take_while(|_| !watch.is_cancelled()).enumerate() {
        let mut records = Vec::new();
        for place in batch {
            match load(window, place) {
                Ok(Content::Replay(record)) => records.push(record),
                Ok(_) => unread
                    .push(Unread { file: name_of(place), cause: FormatError::NotAReplay.into() }),
                Err(refusal) => unread.push(Unread { file: name_of(place), cause: refusal.0 }),
            }
        }
        let added = window.state::<Storage>().with(|history| history.add(&records))?;
        (merged.added, merged.known) = (merged.added + added, merged.known + records.len() - added);
        watch.report((index as u64 + 1) * BATCH as u64, files.len() as u64);
    }
    Ok(Opened::Report { merged, unread })
}

fn files_in(place: FilePath) -> Vec<FilePath> {
    let Some(folder) = place.as_path().filter(|path| path.is_dir()) else { return vec![place] };
    let entries = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    // What cannot be listed is tried as a file, so that it is reported.
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    });
    paths.map(FilePath::from).collect()
}

fn load(window: &WebviewWindow, place: &FilePath) -> Result<Content> {
    let bytes = Format::load(picker::open(window, place.clone())?).map_err(AppError::file)?;
    Ok(minesweeper_formats::read(&bytes, Some(name_of(place).as_ref()))?.1)
}

fn name_of(place: &FilePath) -> String {
    place.to_string().rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}

fn code_of(content: &Content) -> Result<String> {
    Ok(String::from_utf8_lossy(&Format::Code.write(content)?).into_owned())
}
