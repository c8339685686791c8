package dev.downbeat.web.standins;

public interface Location {
    int getLineNumber();
}
