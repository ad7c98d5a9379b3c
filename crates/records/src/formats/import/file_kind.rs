//! Names the files that are picked by mistake, from their signatures.

use std::fmt;

/// A kind of file that holds no game in a form that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// RTF, as TextEdit and WordPad save by default.
    RichText,
    /// A picture, such as a screenshot.
    Image,
    /// A zip, or another compressed file or archive.
    Archive,
    /// A PDF, or the file of a word processor or spreadsheet.
    Document,
    /// A video or a sound.
    Recording,
    /// HTML, as when a page was saved in place of the file that it shows.
    WebPage,
}

impl FileKind {
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let at = |offset: usize, marks: &[&[u8]]| {
            let rest = bytes.get(offset..).unwrap_or_default();
            marks.iter().any(|mark| rest.starts_with(mark))
        };
        let opening = &bytes[..bytes.len().min(256)];
        let text = opening.strip_prefix(b"\xef\xbb\xbf").unwrap_or(opening);
        let text = text.trim_ascii_start().to_ascii_lowercase();
        let is_zip = at(0, &[b"PK\x03\x04", b"PK\x05\x06"]);
        // Office files are zips, known by their first entry.
        let entries: &[&[u8]] = &[
            b"[Content_",
            b"mimetype",
            b"_rels/",
            b"docProps/",
            b"xl/",
            b"word/",
        ];

        Some(if text.starts_with(b"{\\rtf") {
            Self::RichText
        } else if text.starts_with(b"<!doctype html") || text.starts_with(b"<html") {
            Self::WebPage
        } else if at(
            0,
            &[
                b"\x89PNG",
                b"\xff\xd8\xff",
                b"GIF87a",
                b"GIF89a",
                b"II*\0",
                b"MM\0*",
            ],
        ) || at(0, &[b"BM"]) && at(6, &[&[0; 4]])
            || at(0, &[b"RIFF"]) && at(8, &[b"WEBP"])
            || at(4, &[b"ftyphei", b"ftypmif1", b"ftypavif"])
            || text.starts_with(b"<svg")
        {
            Self::Image
        } else if at(0, &[b"%PDF-", b"\xd0\xcf\x11\xe0"]) || is_zip && at(30, entries) {
            Self::Document
        } else if is_zip
            || at(
                0,
                &[
                    b"\x1f\x8b",
                    b"7z\xbc\xaf",
                    b"Rar!\x1a",
                    b"\xfd7zXZ",
                    b"\x28\xb5\x2f\xfd",
                ],
            )
            || at(0, &[b"BZh"]) && at(4, &[b"1AY&SY"])
            || at(257, &[b"ustar\0", b"ustar  \0"])
        {
            Self::Archive
        } else if at(0, &[b"\x1a\x45\xdf\xa3", b"OggS\0", b"ID3\x03", b"ID3\x04"])
            || at(0, &[b"RIFF"]) && at(8, &[b"WAVE", b"AVI "])
            || at(0, &[b"\0"]) && at(4, &[b"ftyp"])
        {
            Self::Recording
        } else {
            return None;
        })
    }
}

impl fmt::Display for FileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RichText => "rich text (RTF), not plain text",
            Self::Image => "an image",
            Self::Archive => "an archive, which must be unpacked first",
            Self::Document => "a PDF or office document, not plain text",
            Self::Recording => "a video or sound recording",
            Self::WebPage => "a web page",
        })
    }
}
