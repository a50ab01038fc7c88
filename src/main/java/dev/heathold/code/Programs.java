package dev.heathold.code;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The running copies of one command. Starting one takes longer than most runs, so each plays run after run. */
final class Programs {
    final String command;
    private final Deque<Program> idle = new ArrayDeque<>();
    private final List<Program> all = new ArrayList<>();
    private boolean closed;

    Programs(String command) {
        this.command = command;
    }

    synchronized Program take() throws IOException {
        if (closed) {
            throw new IOException("its host has been closed");
        } else if (!idle.isEmpty()) {
            return idle.pop();
        }
        Program started = new Program(command);
        all.add(started);
        return started;
    }

    /** One that ends with its run, or was stopped, is replaced when one is next needed. */
    synchronized void giveBack(Program program) {
        if (program.isAlive()) {
            idle.push(program);
        } else {
            discard(program);
        }
    }

    synchronized void discard(Program program) {
        all.remove(program);
        program.kill();
    }

    synchronized void endIdle() {
        idle.forEach(this::discard);
        idle.clear();
    }

    synchronized void close() {
        closed = true;
        idle.forEach(Program::dismiss);
        all.forEach(Program::kill);
        idle.clear();
        all.clear();
    }
}
