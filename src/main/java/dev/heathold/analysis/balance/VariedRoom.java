package dev.heathold.analysis.balance;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.places.Manning;
import dev.heathold.grid.Progress;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** A room whose values are changed by their keys. Its team is placed once, under its own rules, for each size that is asked for. */
public final class VariedRoom {
    public final Analysis analysis;
    private final Map<Integer, Scenario> bySize = new ConcurrentHashMap<>();
    private final Workers workers;

    private final Analysis given;
    private final Sampling.Effort effort;

    public VariedRoom(Analysis room, Sampling sampling, Workers workers) {
        given = room;
        effort = sampling.effort();
        analysis = Manning.manned(room, effort, workers);
        this.workers = workers.reportingTo(Progress.NONE);
    }

    public Scenario with(List<String> keys, List<String> values) {
        Scenario room = analysis.scenario();
        List<Map.Entry<String, String>> changes = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            if (VariedKeys.isSize(keys.get(i))) {
                room = bySize.computeIfAbsent(
                        sizeOf(keys.get(i), values.get(i)),
                        size -> Manning.manned(given, OptionalInt.of(size), effort, workers)
                                .scenario());
            } else {
                changes.add(Map.entry(VariedKeys.inFull(keys.get(i)), values.get(i)));
            }
        }
        return room.with(changes);
    }

    private static int sizeOf(String key, String typed) {
        double size = Setting.parseNumber(typed);
        if (!(size >= 1 && size <= Team.MAX_SIZE && size == Math.rint(size))) {
            throw new IllegalArgumentException(
                    key + " must be a whole number from 1 to " + Team.MAX_SIZE + ", not " + typed);
        }
        return (int) size;
    }
}
