package dev.downbeat.web.standins;

public interface ThreadFactory {}
