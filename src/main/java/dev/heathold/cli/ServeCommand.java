package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.FileException;
import dev.heathold.files.io.Destination;
import dev.heathold.files.io.LineReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "serve",
        usageHelpWidth = 100,
        description = {
            "Run commands for another program, without starting Java each time.",
            "Each line of standard input is a request in JSON, and gets one line of JSON in answer. It opens no socket, and ends when its input does."
        },
        footerHeading = "%nA request and its answer:%n",
        footer = {
            "  {\"id\": 1, \"args\": [\"rank\", \"-\", \"--format\", \"csv\"], \"input\": \"the room, as text\"}",
            "  {\"id\": 1, \"exit\": 0, \"out\": \"rank,x,y,...\", \"err\": \"\"}"
        })
final class ServeCommand implements Callable<Integer> {
    @ParentCommand
    Cli cli;

    @Override
    public Integer call() {
        if (cli.isServed()) {
            throw new WrongCall("serve can't be served. Send the command itself.");
        }
        // Refuses a wrong --threads now, and not in every answer.
        cli.workers();
        if (cli.terminal.outIsScreen()) {
            cli.terminal.say("Waiting for requests, a line of JSON each. See 'heathold serve --help'. Ctrl+D ends it.");
        }
        try {
            LineReader lines = new LineReader(cli.terminal.in());
            for (boolean hasMore = true; hasMore; ) {
                ByteArrayOutputStream line = new ByteArrayOutputStream();
                LineReader.Stop stop = lines.copyLine(line, ServedRequest.MAX_BYTES + 1L);
                if (stop == LineReader.Stop.LIMIT) {
                    stop = lines.copyLine(OutputStream.nullOutputStream(), Long.MAX_VALUE);
                }
                hasMore = stop == LineReader.Stop.LINE_BREAK;
                if (hasMore || line.size() > 0) {
                    answer(line).writeTo(cli.terminal.out());
                }
            }
        } catch (IOException failure) {
            if (!(failure instanceof StandardOutput.ReaderGone)) {
                throw FileException.of(Path.of("standard input or output"), "use", failure);
            }
        }
        return Cli.SUCCESS;
    }

    private ServedAnswer answer(ByteArrayOutputStream line) {
        ServedRequest request = new ServedRequest();
        try {
            request.read(line.toByteArray());
            request.arguments.forEach(ServeCommand::refuseTheRequestStream);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            Terminal terminal = new Terminal(
                    new ByteArrayInputStream(request.input),
                    out,
                    new PrintStream(err, true, StandardCharsets.UTF_8),
                    false,
                    false,
                    cli.terminal.columns());
            int exit = cli.serve(request.arguments.toArray(String[]::new), terminal);
            return ServedAnswer.of(request.id, exit, out.toByteArray(), err.toString(StandardCharsets.UTF_8));
        } catch (WrongCall wrong) {
            return ServedAnswer.refusal(request.id, Cli.WRONG_CALL, String.valueOf(wrong.getMessage()));
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
            return ServedAnswer.refusal(request.id, Cli.FAILURE, "this request failed: " + failure + ".");
        }
    }

    /** A command that read the process's own standard input would swallow the requests that follow. */
    private static void refuseTheRequestStream(String argument) {
        String name = argument.replaceFirst("^(--[\\w-]+=|-o=?)", "");
        try {
            if (Destination.of(Path.of(name)).isOwnDescriptor(0)) {
                throw new WrongCall(
                        name + " is where requests come from. Name the file -, and send its text as \"input\".");
            }
        } catch (InvalidPathException | FileException noSuchFile) {
            // The command says what is wrong with it, if it is meant as a file at all.
        }
    }
}
