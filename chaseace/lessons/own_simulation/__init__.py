"""Lesson 12: Can I write the simulation?"""
