"""Lesson 5: Is the simulation wrong?"""
