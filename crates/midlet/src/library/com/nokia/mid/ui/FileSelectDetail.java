package com.nokia.mid.ui;

/** A file that the user has chosen. */
public class FileSelectDetail {
    public String url;
    public String displayName;
    public String mimeType;
    public long size;
}
