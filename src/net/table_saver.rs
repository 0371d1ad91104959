//! Keeps a hosted table on disk as it changes.

use std::path::PathBuf;

use super::background_writer::BackgroundWriter;
use super::files::{SavedTable, TableFile};
use super::news::{News, NewsSender};
use super::room::Room;
use crate::notation::Record;
use crate::store;

pub struct TableSaver {
    file: TableFile,
    pub table: SavedTable,
    /// Where `--record` keeps the latest match, and that match's seed and length as it has them.
    copy_path: Option<PathBuf>,
    copied: Option<(u64, usize)>,
    copy_writer: BackgroundWriter,
    news: NewsSender,
}

impl TableSaver {
    pub fn new(
        file: TableFile,
        table: SavedTable,
        record_copy: Option<PathBuf>,
        news: NewsSender,
    ) -> Self {
        Self {
            file,
            table,
            copy_path: record_copy,
            copied: None,
            copy_writer: BackgroundWriter::new(news.clone()),
            news,
        }
    }

    /// Writes whatever has changed. The table's own files are written before this returns.
    pub fn save(&mut self, room: &Room) {
        self.table.room.clone_from(room.state());
        let saved = self.file.save(&self.table, room.record());
        if let Err(trouble) = saved {
            self.news.send(News::Trouble(trouble));
        }
        if let Some(record) = room.record() {
            self.update_copy(record);
        }
    }

    /// Finishes the copy, and keeps the table for another day or else deletes it.
    pub async fn close(mut self, room: &Room, is_for_good: bool) {
        self.table.is_closed = true;
        self.save(room);
        self.copy_writer.finish().await;
        if is_for_good || !(self.table.has_inviter || room.state().has_match()) {
            self.file.remove();
        }
    }

    fn update_copy(&mut self, record: &Record) {
        let Some(path) = &self.copy_path else { return };
        let latest = (record.header.setup.seed, record.actions().len());
        if self.copied == Some(latest) {
            return;
        }
        self.copied = Some(latest);
        let path = path.clone();
        let record = record.clone();
        self.copy_writer.write_soon(Box::new(move || store::write(&path, &record.to_string())));
    }
}
