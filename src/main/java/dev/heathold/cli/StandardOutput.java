package dev.heathold.cli;

import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;

/** Tells a reader that has had enough, as {@code head} does, from a write that failed. The system's message can't, since it is in the user's language. */
final class StandardOutput extends FilterOutputStream {
    /** Nobody reads the output any more, which is no fault. */
    static final class ReaderGone extends IOException {}

    private final FileOutputStream file;

    StandardOutput(FileOutputStream file) {
        super(file);
        this.file = file;
    }

    @Override
    public void write(int next) throws IOException {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        try {
            file.write(bytes, start, length);
        } catch (IOException failure) {
            throw isAPipe() ? new ReaderGone() : failure;
        }
    }

    /** A file or a device has a position, and a pipe has none. */
    private boolean isAPipe() {
        try {
            return file.getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }
}
