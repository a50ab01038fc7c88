package dev.heathold.report;

import dev.heathold.bots.Order;
import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.util.Optional;

/** Every event of every run of a batch, as JSON lines. The runs are played again to make it. */
public record EventLog(Batch batch, Workers workers) {
    public Content content() {
        return Content.ofText(out -> {
            for (int run = 0; run < batch.runs().size(); run++) {
                Scheduler.of(workers).report("Writing events", run, batch.runs().size());
                try (Siege siege = batch.replay(run, workers)) {
                    write(run, siege, out);
                }
            }
        });
    }

    private void write(int run, Siege siege, Writer out) throws IOException {
        Result result = batch.runs().get(run);
        int wave = 0;
        while (!siege.isOver()) {
            Scheduler.stopIfCancelled();
            Frame frame = siege.step();
            while (wave < frame.waves()) {
                write(line(result, frame.ticks() - 1, "wave").with("wave", ++wave), out);
            }
            for (Event event : frame.events()) {
                String name = event.getClass().getSimpleName();
                write(
                        line(result, frame.ticks() - 1, Character.toLowerCase(name.charAt(0)) + name.substring(1))
                                .withAll(fieldsOf(event)),
                        out);
            }
        }
        write(
                line(result, result.ticks(), "end")
                        .with("outcome", result.outcome().key())
                        .with("waves", batch.wavesOf(run)),
                out);
    }

    private static Json.Members line(Result run, int tick, String event) {
        return Json.object().with("seed", run.seed()).with("tick", tick).with("event", event);
    }

    private static void write(Json line, Writer out) throws IOException {
        out.write(JsonPrinter.oneLine(line) + "\n");
    }

    /** An order has the keys by which a program gives one. */
    private static Json.Members fieldsOf(Order order) {
        Json.Members all = Json.object()
                .with("defender", order.defender())
                .with("action", order.action())
                .with("direction", order.direction().map(Direction::name))
                .with("cell", order.cell())
                .with("zombie", order.zombie().stream().boxed().findFirst())
                .with("mate", order.mate().stream().boxed().findFirst())
                .with("refill", Optional.of(order.refills()).filter(refills -> refills))
                .with("reason", order.reason());
        return new Json.Members(
                all.members().stream()
                        .filter(member -> all.given(member.key()).isPresent())
                        .toList(),
                0);
    }

    /** An event's fields are its record's, so that the library and the file have one set of names. */
    private static Json.Members fieldsOf(Event event) {
        Json.Members fields = Json.object();
        for (RecordComponent part : event.getClass().getRecordComponents()) {
            try {
                Object value = part.getAccessor().invoke(event);
                fields = value instanceof Order order
                        ? fields.withAll(fieldsOf(order))
                        : fields.with(part.getName(), value);
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError("An event's record is public.", impossible);
            }
        }
        return fields;
    }
}
