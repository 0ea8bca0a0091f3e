"""Prints the frames a second of one peer. Usage: peers.py PEER COUNT SECONDS < 16x16 RGBA"""
import sys
import time

import pygame
from pygame._sdl2 import video

OUTPUT, LOGICAL, SIZE = (1280, 720), (640, 360), 16
SPAN_X, SPAN_Y = LOGICAL[0] - SIZE, LOGICAL[1] - SIZE


def with_surfaces(image):
    screen = pygame.display.set_mode(OUTPUT)
    small = pygame.Surface(LOGICAL).convert()
    sprite = image.convert_alpha()

    def draw(points):
        small.fill(0)
        small.blits([(sprite, point) for point in points], False)
        pygame.transform.scale(small, OUTPUT, screen)
        pygame.display.flip()

    return draw


def with_sdl_renderer(image):
    renderer = video.Renderer(video.Window(size=OUTPUT))
    small = video.Texture(renderer, LOGICAL, target=True)
    sprite = video.Texture.from_surface(renderer, image)

    def draw(points):
        renderer.target = small
        renderer.clear()
        for x, y in points:
            sprite.draw(None, (x, y, SIZE, SIZE))
        renderer.target = None
        small.draw()
        renderer.present()

    return draw


def frames_a_second(draw, count, seconds):
    points = [(i * 7919 % SPAN_X, i * 104729 / 7 % SPAN_Y) for i in range(count)]
    frames, start = 0, time.perf_counter()
    while time.perf_counter() - start < seconds:
        points = [
            ((x + 1 + i % 3) % SPAN_X, (y + 1 + i % 2) % SPAN_Y) for i, (x, y) in enumerate(points)
        ]
        pygame.event.pump()
        draw(points)
        frames += 1
    return frames / (time.perf_counter() - start)


peer, count, seconds = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
pygame.display.init()
image = pygame.image.fromstring(sys.stdin.buffer.read(), (SIZE, SIZE), "RGBA")
draw = {"pygame": with_surfaces, "sdl": with_sdl_renderer}[peer](image)
frames_a_second(draw, count, seconds / 4)
print(frames_a_second(draw, count, seconds))
