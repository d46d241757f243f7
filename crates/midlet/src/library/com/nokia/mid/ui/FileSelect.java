package com.nokia.mid.ui;

import candybar.Missing;
import java.io.IOException;

/** The phone's file chooser, in which nothing is ever chosen. */
public final class FileSelect {
    public static final String FILE_SYSTEM_ALL = "ALL";
    public static final String FILE_SYSTEM_INTERNAL = "INTERNAL";
    public static final String FILE_SYSTEM_EXTERNAL = "EXTERNAL";

    public static final int MEDIA_TYPE_ALL = 0;
    public static final int MEDIA_TYPE_PICTURE = 1;
    public static final int MEDIA_TYPE_AUDIO = 2;
    public static final int MEDIA_TYPE_VIDEO = 4;
    public static final int MEDIA_TYPE_APPLICATION = 8;

    private FileSelect() {}

    public static FileSelectDetail[] launch(String startUrl, int mediaTypes, boolean many)
            throws IOException {
        if (startUrl == null || mediaTypes < 0 || mediaTypes >= 2 * MEDIA_TYPE_APPLICATION) {
            throw new IllegalArgumentException("there is no such folder or type of media");
        }
        Missing.report("a file chooser");
        return null;
    }
}
