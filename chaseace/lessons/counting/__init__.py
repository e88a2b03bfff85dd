"""Lesson 1: Do I lose one hand in five?"""
