//! A pack as one zip: installing it, and making it.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::contents::{CheckText, Pack};
use super::files::{self, Files, MOST_BYTES, MOST_FILES, is_litter, is_plain_name};
use super::installed::{InstalledPacks, MOST_PACKS, packs_dir, too_many_packs};
use super::manifest;
use crate::config::{ConfigError, place_for_old};

/// macOS adds an entry for each file, and each folder may have one.
const MOST_ENTRIES: usize = 4 * MOST_FILES;
const LONGEST_ID: usize = 30;

/// A pack out of its zip, which has passed every check.
pub struct Unzipped {
    id: String,
    files: Files,
    pack: Pack,
}

/// Puts a zip's pack in the config folder, and gives its id. One of that id is kept beside it.
pub fn install(zip: &Path, config_dir: &Path, check: CheckText) -> Result<String, ConfigError> {
    let unreadable = |error: io::Error| ConfigError::new(zip, None, error);
    let metadata = zip.metadata().map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(ConfigError::new(
            zip,
            None,
            "this is not a zip: a pack's folder goes into `packs` as it is",
        ));
    }
    if metadata.len() > 2 * MOST_BYTES {
        return Err(files::too_large(zip));
    }
    let Unzipped { id, files, pack } =
        unzip(BufReader::new(File::open(zip).map_err(unreadable)?), zip)?;
    pack.check_texts(zip, check)?;
    let installed = InstalledPacks::read(config_dir);
    installed.check_room_for(&pack, &id, zip)?;
    if installed.all.iter().filter(|other| other.id != id).count() >= MOST_PACKS {
        return Err(too_many_packs(zip));
    }

    let folder = packs_dir(config_dir).join(&id);
    // Nothing reads a hidden folder, so the pack appears whole.
    let hidden = folder.with_file_name(format!(".{id}-{}", rand::random::<u32>()));
    let moved = write_folder(&files, &hidden).and_then(|()| replace_folder(&folder, &hidden));
    if let Err(error) = moved {
        // What cannot be removed is at least not read.
        fs::remove_dir_all(&hidden).ok();
        return Err(ConfigError::new(&folder, None, error));
    }
    Ok(id)
}

/// It writes nothing. `origin` is for errors, and names a pack that lies in no folder.
pub fn unzip(zip: impl Read + Seek, origin: &Path) -> Result<Unzipped, ConfigError> {
    let broken = |error: &dyn std::fmt::Display| {
        ConfigError::new(origin, None, format!("the zip cannot be read: {error}"))
    };
    let mut archive = ZipArchive::new(zip).map_err(|error| broken(&error))?;
    if archive.len() > MOST_ENTRIES {
        return Err(files::too_many_files(origin));
    }
    let mut entries = Vec::new();
    let mut claimed_bytes = 0_u64;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(|error| broken(&error))?;
        // Windows' own tools have written either slash.
        let path = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let path = path.strip_prefix("./").unwrap_or(&path).to_owned();
        let leads_outside = path.starts_with('/') || path.split('/').any(|name| name == "..");
        if leads_outside || entry.is_symlink() {
            let cause = format!("{path:?} is a link, or leads outside the pack");
            return Err(ConfigError::new(origin, None, cause));
        }
        if !path.is_empty() && !path.ends_with('/') && !path.split('/').any(is_litter) {
            claimed_bytes = claimed_bytes.saturating_add(entry.size());
            entries.push((index, path));
        }
    }
    if claimed_bytes > MOST_BYTES {
        return Err(files::too_large(origin));
    }

    let root = root_of(entries.iter().map(|(_, path)| path.as_str())).to_owned();
    let mut files = Files::new(origin);
    for (index, path) in &entries {
        let Some(within) = path.strip_prefix(&root) else {
            return Err(ConfigError::new(
                origin,
                None,
                format!("{path:?} lies outside the pack's folder, {root:?}"),
            ));
        };
        files.add(within, archive.by_index(*index).map_err(|error| broken(&error))?)?;
    }
    let stem = origin.file_stem().unwrap_or_default().to_string_lossy();
    let folder = root.split('/').rfind(|name| !name.is_empty());
    // Windows writes names in a code page of its own, which the zip does not name.
    let readable = folder.filter(|name| !name.contains(char::REPLACEMENT_CHARACTER));
    let id = id_from(readable.unwrap_or(&stem));
    Ok(Unzipped { id, pack: Pack::of(&files)?, files })
}

/// The folder that holds `pack.ron`, with its slash. People zip a folder, or else what is in it.
fn root_of<'a>(paths: impl Iterator<Item = &'a str>) -> &'a str {
    let folder_of_manifest = |path: &'a str| {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        name.eq_ignore_ascii_case(manifest::NAME).then_some(folder)
    };
    paths.filter_map(folder_of_manifest).min_by_key(|folder| folder.len()).unwrap_or_default()
}

fn id_from(name: &str) -> String {
    let plain = |letter: char| if letter.is_alphanumeric() || letter == '_' { letter } else { '-' };
    let id: String = name.chars().map(plain).take(LONGEST_ID).collect();
    if is_plain_name(&id) && !is_litter(&id) { id } else { "pack".to_owned() }
}

fn write_folder(files: &Files, folder: &Path) -> io::Result<()> {
    for (path, bytes) in &files.by_path {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

fn replace_folder(folder: &Path, new: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::rename(folder, place_for_old(folder))?;
    }
    fs::rename(new, folder)
}

/// Zips a pack that has no mistake into the config folder's `exported`, and gives the zip's path.
pub fn export(id: &str, config_dir: &Path) -> Result<PathBuf, ConfigError> {
    let folder = packs_dir(config_dir).join(id);
    let files = Files::read(&folder, &files::list(&folder)?)?;
    Pack::of(&files)?;
    let exported = config_dir.join("exported");
    let zip = exported.join(format!("{id}.zip"));
    let written = fs::create_dir_all(exported).and_then(|()| write_zip(&files, id, &zip));
    written.map_err(|error| ConfigError::new(&zip, None, error))?;
    Ok(zip)
}

fn write_zip(files: &Files, id: &str, path: &Path) -> io::Result<()> {
    let mut writer = ZipWriter::new(AtomicWriteFile::open(path)?);
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for (name, bytes) in &files.by_path {
        writer.start_file(format!("{id}/{name}"), options)?;
        writer.write_all(bytes)?;
    }
    writer.finish()?.commit()
}
