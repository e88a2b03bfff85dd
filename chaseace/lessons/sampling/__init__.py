"""Lesson 3: Is the simulation wrong?"""
