"""Lesson 10: Is Bottom Out fairer?"""
